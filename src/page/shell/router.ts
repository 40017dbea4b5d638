// Keeps the screen and the address in step, so that Back, reload and sharing all work.
import { makeLink, parseLink, type Route } from "./link.ts";
import { clearNotices, notify } from "./notices.tsx";
import { Observable } from "./observable.ts";

/** `count` goes up with each link followed, and the screen then starts afresh. */
export const visit = new Observable<{ route: Route; count: number }>({
  route: { screen: "home" },
  count: 0,
});

function arrive(): void {
  const { route, complaint } = parseLink(location.hash);
  if (complaint) notify(complaint);
  visit.value = { route, count: visit.value.count + 1 };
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
  if (makeLink(route) === location.hash) return;
  history.pushState(null, "", makeLink(route));
  arrive();
}

/** Changes this screen's settings, and adds no step for Back. */
export function replaceRoute(route: Route): void {
  history.replaceState(null, "", makeLink(route));
  visit.value = { ...visit.value, route };
}
