// The pages that the build made, and a world put into a copy of one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { escapeMarkup } from "../../common/text.ts";
import { reading } from "../files.ts";

/** This module is built into dist/command. */
export const PAGE_PATH = join(import.meta.dirname, "../parlour.html");
const ONE_WORLD_PATH = join(import.meta.dirname, "../one-world.html");

const WORLD_SLOT = '<script id="world" type="application/json">';

export function readPage(path: string): string {
  return reading(path, () => readFileSync(path, "utf8"));
}

export function worldPage(title: string, text: string): string {
  // With no "<" left in it, nothing in the world can end its element.
  const data = JSON.stringify(text).replaceAll("<", "\\u003c");
  // Replacements are functions because `$&` and its kind are special in strings.
  return readPage(ONE_WORLD_PATH)
    .replace(`${WORLD_SLOT}null`, () => WORLD_SLOT + data)
    .replace("<title>Parlour</title>", () => `<title>${escapeMarkup(title)}</title>`);
}
