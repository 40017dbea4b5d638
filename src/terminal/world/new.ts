// Runs `parlour world new`.
import { STARTER_WORLD } from "../../adventure/load/starter.ts";
import { InputError } from "../../common/input-error.ts";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, listed, printable, quoted } from "../../common/text.ts";
import { createFile } from "../files.ts";
import { print } from "../output.ts";
import { readShipped, SHIPPED_NAMES } from "./shipped.ts";

function shippedText(name: string): string {
  if (SHIPPED_NAMES.includes(foldName(name))) return readShipped(foldName(name));
  const advice = didYouMean(name, SHIPPED_NAMES) || ` Parlour comes with ${listed(SHIPPED_NAMES)}.`;
  throw new InputError(`There is no shipped world called ${quoted(name)}.${advice}`);
}

export function runNew(file: string, { from }: { from?: string }): void {
  createFile(file, from === undefined ? STARTER_WORLD : shippedText(from));
  const name = printable(file);
  // Double quotes work in every shell, but leave these marks their special meanings.
  const inQuotes = /["$`!]/.test(name) ? `'${name.replaceAll("'", "'\\''")}'` : `"${name}"`;
  const argument = /^[\p{L}\p{N}_./:-]+$/u.test(name) ? name : inQuotes;
  print(`Wrote ${name}. Open it in a text editor, and then:`);
  print(`  parlour adventure ${argument}`);
  print(`  parlour world check ${argument}`);
}
