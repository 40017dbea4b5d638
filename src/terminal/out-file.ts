// Writes the picture or page that a command has made, and never over a file of another kind.
import { InputError } from "../common/input-error.ts";
import { printable, quoted } from "../common/text.ts";
import { isSameFile, replaceFile } from "./files.ts";
import { print } from "./output.ts";

const ENDINGS = { svg: /\.svg$/i, html: /\.html?$/i, csv: /\.csv$/i, json: /\.json$/i };

/** @throws InputError unless `out` is named as that kind of file, which other programs go by. */
export function checkEnding(option: string, out: string, kind: keyof typeof ENDINGS): void {
  if (ENDINGS[kind].test(out)) return;
  throw new InputError(
    `${option} needs the name of a file that ends in .${kind}, not ${quoted(out)}.`,
  );
}

/** @throws InputError if `out` is the world's own file. */
export function writeOut(out: string, text: string, worldFile?: string): void {
  if (worldFile !== undefined && isSameFile(out, worldFile)) {
    throw new InputError(`That would overwrite the world ${out}. Give --out another name.`);
  }
  replaceFile(out, text);
  print(`Wrote ${printable(out)}.`);
}
