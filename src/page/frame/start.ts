// Starts a page's one script. Its workers run the same script, so that the file holds each solver
// only once. No module may therefore touch the DOM as it loads.
import "../style/index.css";
import { type ComponentChild, render } from "preact";
import { clearNoticesOnUse } from "../shell/notices.tsx";
import { redraw } from "../shell/redraw.ts";
import { type Jobs, nameJobs, serveJobs } from "../work/worker.ts";
import { guardAgainstDoublePresses } from "./double-press.ts";
import { keepFocusWithin } from "./focus.ts";

function showPage(content: ComponentChild): void {
  const root = document.getElementById("page") as HTMLElement;
  addEventListener("storage", redraw);
  // A page that Back brings out of the browser's cache has missed what other tabs stored.
  addEventListener("pageshow", redraw);
  keepFocusWithin(root);
  guardAgainstDoublePresses(root);
  clearNoticesOnUse(root);
  render(content, root);
}

/** A worker serves `jobs`, and the page shows what `open` gives. */
export function start(jobs: Jobs, open: () => ComponentChild): void {
  nameJobs(jobs);
  if (typeof document === "undefined") serveJobs(jobs);
  else showPage(open());
}
