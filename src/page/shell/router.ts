// Keeps the screen and the address in step, so that Back, reload and sharing all work.
import { makeLink, parseLink, type Route } from "./link.ts";
import { clearNotices, notify } from "./notices.tsx";
import { redraw } from "./redraw.ts";

/** `count` goes up with each link followed, and the screen then starts afresh. */
export const visit: { route: Route; count: number } = { route: { screen: "home" }, count: 0 };

const RETRY_MS = 1000;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Browsers ignore changes to the address that come too fast, and Safari throws. */
function tryToWrite(link: string, way: "pushState" | "replaceState"): boolean {
  try {
    history[way](null, "", link);
  } catch {
    return false;
  }
  return location.href.endsWith(link);
}

function arrive(): void {
  clearTimeout(retry);
  const { route, complaint } = parseLink(location.hash);
  if (complaint) notify(complaint);
  visit.route = route;
  visit.count++;
  redraw();
}

export function followLinks(): void {
  addEventListener("hashchange", () => {
    clearNotices();
    arrive();
  });
  arrive();
}

/** Goes to another screen or game. Back returns to this one. */
export function go(route: Route): void {
  const link = makeLink(route);
  if (link === location.hash) return;
  if (tryToWrite(link, "pushState")) arrive();
  else location.assign(link);
}

function keepAddressUp(): void {
  clearTimeout(retry);
  const link = makeLink(visit.route);
  if (!tryToWrite(link, "replaceState")) retry = setTimeout(keepAddressUp, RETRY_MS);
}

/** The address of what is on the screen. The browser's own may lag behind it. */
export const address = () => new URL(makeLink(visit.route), location.href).href;

/** Changes this screen's settings, and adds no step for Back. */
export function replaceRoute(route: Route): void {
  visit.route = route;
  redraw();
  keepAddressUp();
}

/** Adds a step for Back, which will return to the screen as it is now. */
export function addStep(): void {
  tryToWrite(makeLink(visit.route), "pushState");
}
