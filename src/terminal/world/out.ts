// Writes what a command has made from a world.
import { statSync } from "node:fs";
import { InputError } from "../../common/input-error.ts";
import { replaceFile, writing } from "../files.ts";
import { print } from "../output.ts";

/** The same for every name of one file: by another path, a link or another letter case. */
function identity(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}

/** @throws InputError if `out` is the world's own file, or is named like another world's. */
export function writeBesideWorld(worldFile: string, out: string, text: string): void {
  let target: string | undefined;
  writing(out, () => {
    target = identity(out);
  });
  if (target !== undefined && (target === identity(worldFile) || /\.ya?ml$/i.test(out))) {
    throw new InputError(`That would overwrite the world ${out}. Give --out another name.`);
  }
  replaceFile(out, text);
  print(`Wrote ${out}.`);
}
