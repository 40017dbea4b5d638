import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import { columns, print } from "./output.ts";

/** Lines longer than this are hard to read, however wide the window. */
const WIDEST_PROSE = 88;

/**
 * Fits prose to the window, less an `indent` on each line after the first.
 * A pipe gets it whole, so that scripts can search it.
 */
export function wrap(text: string, indent = 0): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(Math.min(columns(), WIDEST_PROSE) - indent, 10);
  return wrapAnsi(text, width, { hard: true }).replaceAll("\n", `\n${" ".repeat(indent)}`);
}

/** Breaks lines only between commands, so that they still play when copied from the window. */
export function wrapCommands(commands: readonly string[], indent: number, joint = ". "): string[] {
  const width = process.stdout.isTTY ? Math.min(columns(), WIDEST_PROSE) - indent : Infinity;
  const lines: string[][] = [];
  let spaceLeft = 0;
  for (const command of commands) {
    const needs = stringWidth(command) + 2;
    if (needs > spaceLeft) {
      lines.push([]);
      spaceLeft = width;
    }
    lines.at(-1)?.push(command);
    spaceLeft -= needs;
  }
  return lines.map((line) => line.join(joint));
}

export const printWrapped = (text: string) => print(wrap(text));
