// Opens the page: as the whole parlour, or straight into the world that was exported in it.
import { render } from "preact";
import { guardUnstoredDrafts } from "../adventure/drafts.ts";
import { ExportedWorld } from "../adventure/exported.tsx";
import { App } from "./app.tsx";
import { keepFocusWithin } from "./focus.ts";
import { followLinks } from "./router.ts";
import { watchOtherTabs } from "./storage.ts";

export function startPage(): void {
  const root = document.getElementById("page") as HTMLElement;
  const world: unknown = JSON.parse(document.getElementById("world")?.textContent ?? "null");
  watchOtherTabs();
  keepFocusWithin(root);
  if (typeof world === "string") {
    render(<ExportedWorld text={world} />, root);
    return;
  }
  guardUnstoredDrafts();
  followLinks();
  render(<App />, root);
}
