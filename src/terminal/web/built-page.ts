// The pages that the build made.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { reading } from "../files.ts";

/** This module is built into dist/command. */
export const PAGE_PATH = join(import.meta.dirname, "../parlour.html");
export const ONE_WORLD_PATH = join(import.meta.dirname, "../one-world.html");

export function readPage(path: string): string {
  return reading(path, () => readFileSync(path, "utf8"));
}
