// Writing to the terminal: results on stdout, everything else on stderr.
import { styleText } from "node:util";
import { printable, UNPRINTABLE } from "../common/text.ts";

export type Style = Parameters<typeof styleText>[0];

/** True when a person is both typing and watching. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** The window's width, or 80 for a pipe, so that piped output is the same everywhere. */
export function columns(): number {
  return process.stdout.columns || 80;
}

/** Colours `text`, unless stdout is not a terminal or NO_COLOR is set. */
export function paint(style: Style, text: string): string {
  const wanted = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return wanted ? styleText(style, text, { validateStream: false }) : text;
}

export function write(text: string): void {
  process.stdout.write(text);
}

export function print(line: string): void {
  write(`${line}\n`);
}

/** JSON escapes only the ASCII controls, and a terminal obeys some others too. */
export function printJson(value: unknown): void {
  const escaped = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped));
}

/** A line for the person, kept out of what a script reads. */
export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
