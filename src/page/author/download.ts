// A draft as a file: its text, or the page that `parlour world export` would make of it.
import { exportedPage } from "../../adventure/play/exported-page.ts";
import type { World } from "../../adventure/rules/world.ts";
import type { Draft } from "../adventure/drafts.ts";
import { download, slug } from "../parts/download.ts";

export function downloadText({ name, text }: Draft): void {
  download(`${slug(name.replace(/\.(ya?ml|json)$/i, ""))}.yaml`, text, "application/yaml");
}

/** The text of dist/one-world.html, which the build puts in this page. */
const playerPage = (): string => JSON.parse(document.getElementById("player")?.textContent ?? "");

/** Gives the file's name. */
export function downloadPage(world: World, text: string): string {
  const fileName = `${slug(world.title)}.html`;
  download(fileName, exportedPage(playerPage(), world, text), "text/html");
  return fileName;
}
