// A draft as a file: its text, or the page that `parlour world export` would make of it.
import { loadWorld } from "../../adventure/load/load.ts";
import { exportedPage } from "../../adventure/play/exported-page.ts";
import type { Draft } from "../adventure/drafts.ts";

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

function download(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** `The Walled Garden` becomes `the-walled-garden`. */
function slug(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "world";
}

export function downloadText({ fileName, name, text }: Draft): void {
  download(fileName ?? `${slug(name)}.yaml`, text, "application/yaml");
}

/** The text of dist/one-world.html, which the build puts in this page. */
const playerPage = (): string => JSON.parse(document.getElementById("player")?.textContent ?? "");

/** Gives the file's name. @throws WorldError */
export function downloadPage({ text }: Draft): string {
  const world = loadWorld(text);
  const fileName = `${slug(world.title)}.html`;
  download(fileName, exportedPage(playerPage(), world, text), "text/html");
  return fileName;
}
