// The opening book: positions too large to solve while a player waits. `npm run book` remakes it.
import entries from "./book.json";
import type { Pattern } from "./pattern.ts";

/** At each position's canonical key, its move and its total. */
const BOOK: Readonly<Record<string, readonly number[]>> = entries;

export function lookUp(key: string): { move: Pattern; total: number } | undefined {
  const [move, total] = BOOK[key] ?? [];
  return move === undefined || total === undefined ? undefined : { move, total };
}
