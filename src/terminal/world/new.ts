// Runs `parlour world new`.
import { STARTER_WORLD } from "../../adventure/load/starter.ts";
import { printable } from "../../common/text.ts";
import { createFile } from "../files.ts";
import { print } from "../output.ts";

export function runNew(file: string): void {
  createFile(file, STARTER_WORLD);
  const name = printable(file);
  // Double quotes work in every shell, but leave these marks their special meanings.
  const inQuotes = /["$`!]/.test(name) ? `'${name.replaceAll("'", "'\\''")}'` : `"${name}"`;
  const argument = /^[\p{L}\p{N}_./:-]+$/u.test(name) ? name : inQuotes;
  print(`Wrote ${name}. Open it in a text editor, and then:`);
  print(`  parlour adventure ${argument}`);
  print(`  parlour world check ${argument}`);
}
