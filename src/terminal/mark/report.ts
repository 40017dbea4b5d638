// The marks, as text for a terminal, a spreadsheet and Gradescope.
import { stringify } from "csv-stringify/sync";
import { printable, withCommas } from "../../common/text.ts";
import type { Result, Status } from "../../marking/check.ts";
import { paint, print, type Style } from "../output.ts";
import { printTable } from "../table.ts";
import { printWrapped, wrap } from "../wrap.ts";

export interface Marks {
  folder: string;
  score: number;
  maxScore: number;
  requirements: Result[];
}

const STATUSES: Record<Status, { points: number; symbol: string; colour: Style }> = {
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
  return printable(cut).replace(/[\n\t\u2028\u2029]/g, " ");
}

export function marksOf(folder: string, results: Result[]): Marks {
  const requirements = results.map((result) => {
    const { actual, note } = result;
    return { ...result, actual: actual && tame(actual), note: note && tame(note) } as Result;
  });
  const score = results.reduce((total, { status }) => total + STATUSES[status].points, 0);
  return { folder, score, maxScore: results.length, requirements };
}

function describeInput(input: readonly string[]): string {
  const lines = input.slice(0, MOST_LINES_SHOWN).map((line) => line || "(an empty line)");
  const rest =
    input.length > lines.length ? ` … (--json has all ${withCommas(input.length)} lines)` : "";
  return lines.join(" ⏎ ") + rest;
}

/** The lines that explain a result. A near miss is quoted, so that its spaces can be seen. */
function explain({ status, expected, actual, input = [], note }: Result): string[] {
  const shown = (text = "") => (status === "nearly met" ? `"${text}"` : text);
  return [
    ...(expected === undefined
      ? []
      : [`expected: ${shown(expected)}`, `actual:   ${shown(actual)}`]),
    ...(input.length > 0 ? [`input:    ${describeInput(input)}`] : []),
    ...(note ? [note] : []),
  ];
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
  print("");
  print(`Score: ${score} of ${maxScore}.`);
}

/** The folders without the parent that they share, which would leave no room for the names. */
function shortNames(folders: string[]): string[] {
  let names = folders.map((folder) => tame(folder).split(/[\\/]/).filter(Boolean));
  while (names.every((parts) => parts.length > 1 && parts[0] === names[0]?.[0])) {
    names = names.map((parts) => parts.slice(1));
  }
  return names.map((parts) => parts.join("/"));
}

export function printClass(marks: Marks[]): void {
  const names = marks[0]?.requirements.map(({ name }) => name) ?? [];
  const labels = shortNames(marks.map(({ folder }) => folder));
  printTable([
    { label: "Folder", cells: ["Score", ...names.map((_, at) => `${at + 1}`)] },
    ...marks.map(({ score, maxScore, requirements }, row) => ({
      label: labels[row] ?? "",
      cells: [`${score}/${maxScore}`, ...requirements.map(({ status }) => STATUSES[status].symbol)],
    })),
  ]);
  print("");
  print(
    Object.entries(STATUSES)
      .map(([status, { symbol }]) => `${symbol} ${status}`)
      .join("   "),
  );
  print("");
  names.forEach((name, at) => {
    const met = marks.filter(({ requirements }) => requirements[at]?.status === "met").length;
    print(`${`${at + 1}`.padStart(2)}. ${name} (${met} of ${marks.length})`);
  });
  print("");
  printWrapped("To see what went wrong, mark one folder alone, or add --csv.");
}

export function toCsv(marks: Marks[]): string {
  const names = marks[0]?.requirements.map(({ name }) => name) ?? [];
  const rows = marks.map(({ folder, score, maxScore, requirements }) => {
    const misses = requirements.filter(({ expected }) => expected !== undefined);
    const details = misses.map((miss) => [miss.name, ...explain(miss)].join("\n")).join("\n\n");
    return [
      tame(folder).trim(),
      score,
      maxScore,
      ...requirements.map(({ status }) => status),
      details,
    ];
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
