// The worlds that come with Parlour. The command reads only the one that it needs, to start sooner.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { MAX_WORLD_BYTES } from "../../adventure/load/limits.ts";
import { foldName } from "../../common/text.ts";
import { readText } from "../files.ts";

/** This module is built into dist/command. */
const FOLDER = join(import.meta.dirname, "../../worlds");

/** The house is first. */
export const SHIPPED_NAMES: readonly string[] = readdirSync(FOLDER)
  .flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? [])
  .sort((a, b) => Number(b === "house") - Number(a === "house"));

export const readShipped = (name: string) =>
  readText(join(FOLDER, `${name}.yaml`), MAX_WORLD_BYTES);

export const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/** A bare word names a shipped world, unless a file is called that. */
export function isShipped(fileOrName: string): boolean {
  return SHIPPED_NAMES.includes(foldName(fileOrName)) && !isFile(fileOrName);
}
