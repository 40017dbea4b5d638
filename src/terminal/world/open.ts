// Finds and loads the world that a command names.
import { existsSync } from "node:fs";
import { MAX_WORLD_BYTES } from "../../adventure/load/limits.ts";
import { readWorld } from "../../adventure/load/load.ts";
import { describeProblem, WorldError } from "../../adventure/load/problems.ts";
import type { World } from "../../adventure/rules/world.ts";
import { InputError } from "../../common/input-error.ts";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, listed, quoted } from "../../common/text.ts";
import { readText } from "../files.ts";
import { warn } from "../output.ts";
import { isFile, isShipped, readShipped, SHIPPED_NAMES } from "./shipped.ts";

/** An editor may add `.txt` or `.rtf` as it saves, and a file manager then hides that. */
const EXTENSIONS = ["", ".yaml", ".yml", ".json"].flatMap((own) => [
  own,
  `${own}.txt`,
  `${own}.rtf`,
]);

/** A file that differs from `name` only in its extension. */
function withOtherExtension(name: string): string | undefined {
  const stem = name.replace(/\.(ya?ml|json)$/i, "");
  return EXTENSIONS.map((ending) => stem + ending).find(isFile);
}

function findText(fileOrName: string): string {
  if (isShipped(fileOrName)) return readShipped(foldName(fileOrName));
  const exists = existsSync(fileOrName);
  const file = exists ? undefined : withOtherExtension(fileOrName);
  if (exists || (!file && /[./\\]/.test(fileOrName))) return readText(fileOrName, MAX_WORLD_BYTES);

  const advice = file
    ? ` Did you mean "${file}"?`
    : didYouMean(fileOrName, SHIPPED_NAMES) || ` Parlour comes with ${listed(SHIPPED_NAMES)}.`;
  throw new InputError(`There is no file or world called ${quoted(fileOrName)}.${advice}`);
}

/**
 * Loads a file, or a shipped world by name. Warnings go to stderr.
 * @throws InputError
 */
export function openWorld(fileOrName: string): { world: World; text: string } {
  const text = findText(fileOrName);
  const { world, problems } = readWorld(text);
  if (!world) throw new WorldError(problems, fileOrName);
  for (const problem of problems) warn(describeProblem(problem, fileOrName));
  return { world, text };
}
