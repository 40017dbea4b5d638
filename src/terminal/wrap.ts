import wrapAnsi from "wrap-ansi";
import { columns } from "./output.ts";

/** Lines longer than this are hard to read, however wide the window. */
const WIDEST_PROSE = 88;

/** Fits prose to the window. A pipe gets it whole, so that scripts can search it. */
export function wrap(text: string): string {
  if (!process.stdout.isTTY) return text;
  return wrapAnsi(text, Math.min(columns(), WIDEST_PROSE), { hard: true });
}
