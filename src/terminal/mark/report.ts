// The marks, as text for a terminal, a spreadsheet and Gradescope.
import { basename } from "node:path";
import { stringify } from "csv-stringify/sync";
import { printable } from "../../common/text.ts";
import type { Result } from "../../marking/check.ts";
import { paint, print, type Style } from "../output.ts";
import { printTable } from "../table.ts";
import { printWrapped, wrap } from "../wrap.ts";

export interface Marks {
  folder: string;
  score: number;
  maxScore: number;
  requirements: Result[];
}

const STATUSES: Record<Result["status"], { points: number; symbol: string; colour: Style }> = {
  met: { points: 1, symbol: "✓", colour: "green" },
  "nearly met": { points: 0.5, symbol: "~", colour: "yellow" },
  "not met": { points: 0, symbol: "✗", colour: "red" },
  skipped: { points: 0, symbol: "-", colour: "dim" },
};
const INDENT = 14;
const LONGEST_TEXT = 300;
const MOST_LINES_SHOWN = 30;

/** A name, or something that a program printed, as one harmless line. */
function tame(text: string): string {
  const cut = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  return printable(cut)
    .replaceAll("\n", "⏎")
    .replace(/[\t\u2028\u2029]/g, " ");
}

export function marksOf(folder: string, results: Result[]): Marks {
  const requirements = results.map((result) => {
    const { actual, note } = result;
    return { ...result, actual: actual && tame(actual), note: note && tame(note) } as Result;
  });
  const score = results.reduce((total, { status }) => total + STATUSES[status].points, 0);
  return { folder, score, maxScore: results.length, requirements };
}

/** The lines that explain a result. A near miss is quoted, so that its spaces can be seen. */
function explain({ status, expected, actual, input = [], note }: Result): string[] {
  const mark = status === "nearly met" ? '"' : "";
  const typed = input.slice(0, MOST_LINES_SHOWN).map((line) => line || "(an empty line)");
  if (input.length > typed.length) typed.push("… (--json has it all)");
  const lines = [
    expected && `expected: ${mark}${expected}${mark}`,
    expected && `actual:   ${mark}${actual}${mark}`,
    typed.length > 0 && `input:    ${typed.join(" ⏎ ")}`,
    note,
  ];
  return lines.flatMap((line) => line || []);
}

export function printMarks({ score, maxScore, requirements }: Marks): void {
  const reasons = new Set<string | undefined>();
  for (const result of requirements) {
    print(`${paint(STATUSES[result.status].colour, result.status.padEnd(10))}  ${result.name}`);
    // One miss may skip a dozen checks, so each reason is given only once.
    if (result.status === "skipped" && reasons.has(result.note)) continue;
    reasons.add(result.note);
    for (const line of explain(result)) print(" ".repeat(INDENT) + wrap(line, INDENT + 2));
  }
  print(`\nScore: ${score} of ${maxScore}.`);
}

export function printClass(marks: Marks[]): void {
  const names = marks[0]?.requirements.map(({ name }) => name) ?? [];
  const areDistinct = new Set(marks.map(({ folder }) => basename(folder))).size === marks.length;
  printTable([
    { label: "Folder", cells: ["Score", ...names.map((_, at) => `${at + 1}`)] },
    ...marks.map(({ folder, score, maxScore, requirements }) => ({
      label: tame(areDistinct ? basename(folder) : folder),
      cells: [`${score}/${maxScore}`, ...requirements.map(({ status }) => STATUSES[status].symbol)],
    })),
  ]);
  const key = Object.entries(STATUSES).map(([status, { symbol }]) => `${symbol} ${status}`);
  print(`\n${key.join("   ")}\n`);
  for (const [at, name] of names.entries()) print(`${`${at + 1}`.padStart(2)}. ${name}`);
  printWrapped("\nTo see what went wrong, mark one folder alone, or add --csv.");
}

export function toCsv(marks: Marks[]): string {
  const names = marks[0]?.requirements.map(({ name }) => name) ?? [];
  const rows = marks.map(({ folder, score, maxScore, requirements }) => {
    const misses = requirements.filter(({ expected }) => expected !== undefined);
    const details = misses.map((miss) => [miss.name, ...explain(miss)].join("\n")).join("\n\n");
    const statuses = requirements.map(({ status }) => status);
    return [tame(folder).trim(), score, maxScore, ...statuses, details];
  });
  // Without the byte-order mark, Excel misreads accented names.
  const options = { bom: true, quoted_string: true, escape_formulas: true };
  return stringify([["Folder", "Score", "Out of", ...names, "Misses"], ...rows], options);
}

export function toGradescope({ requirements }: Marks, remark: string): string {
  const tests = requirements.map((result) => ({
    name: result.name,
    score: STATUSES[result.status].points,
    max_score: 1,
    output: [result.status, ...explain(result)].join("\n"),
  }));
  const formats = { output_format: "text", test_output_format: "text" };
  return `${JSON.stringify({ output: remark, ...formats, tests }, null, 2)}\n`;
}
