// Runs `parlour world new`.
import { STARTER_WORLD } from "../../adventure/load/starter.ts";
import { printable } from "../../common/text.ts";
import { createFile } from "../files.ts";
import { print } from "../output.ts";

export function runNew(file: string): void {
  createFile(file, STARTER_WORLD);
  const name = printable(file);
  const argument = /^[\p{L}\p{N}_./:-]+$/u.test(name) ? name : `"${name}"`;
  print(`Wrote ${name}. Open it in a text editor, and then:`);
  print(`  parlour adventure ${argument}`);
  print(`  parlour world check ${argument}`);
}
