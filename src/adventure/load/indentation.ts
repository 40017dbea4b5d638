// Finds the line whose indent is wrong. The parser notices that only where the file stops making
// sense, which may be many lines on, or not at all. `findWrongIndent` is error repair: it tries
// other indents for the lines around each error, and sees with which the file loads.
// `stopAtWrongHeading` catches a whole section, room or item that is under the wrong heading.

import { counted, quoted } from "../../common/text.ts";
import type { Problem } from "./problems.ts";
import type { Fault, Reporter } from "./reporter.ts";
import { child, entriesOf, type Node } from "./tree.ts";

/** Each trial reads the whole file again, so there are few, and none for a huge file. */
const MAX_TRIALS = 6;
const MAX_REPAIRED_LENGTH = 300_000;
const MAX_SUSPECTS = 60;

/** A line that is neither blank nor a comment. */
interface Line {
  readonly number: number;
  readonly text: string;
  readonly indent: number;
  readonly kind: "key" | "dash" | "prose";
  /** The width of its leading "- ", after which a key may start. */
  readonly dashWidth: number;
  /** Its value is on the lines below. */
  readonly opens: boolean;
}

interface Repair {
  readonly at: number;
  readonly indent: number;
  /** How much it lowers the layout's irregularity. */
  readonly gain: number;
}

function readLine(whole: string, index: number): Line[] {
  const text = whole.trim();
  if (text === "" || text.startsWith("#")) return [];
  const dashWidth = /^-( +|$)/.exec(text)?.[0].length ?? 0;
  // A sentence may hold a colon too, so a key that has a value after it must be a few plain words.
  const isKey = /^("[^"]*":|[^:"[{]{1,100}:$|[^\s:"[{.,]+( [^\s:.,]+){0,2}: )/.test(
    text.slice(dashWidth, 200),
  );
  const kind = dashWidth > 0 ? "dash" : isKey ? "key" : "prose";
  const opens = kind !== "prose" && /(^-|:)( +&\S+)?( +[|>][+-]?)?( +#.*)?$/.test(text);
  const indent = whole.search(/[^ ]/);
  return [{ number: index + 1, text, indent, kind, dashWidth: isKey ? dashWidth : 0, opens }];
}

/** How far a line is indented beyond the key that it stands under, in most of the file. */
function usualStep(lines: readonly Line[]): number {
  const counts = new Map<number, number>();
  lines.forEach(({ opens, indent, dashWidth }, at) => {
    const step = (lines[at + 1]?.indent ?? 0) - indent - dashWidth;
    if (opens && step > 0) counts.set(step, (counts.get(step) ?? 0) + 1);
  });
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 2;
}

/** A quick score of what is odd in the layout: 2 for what YAML forbids, 1 for what is unusual. */
function irregularity(lines: readonly Line[], step: number): number {
  const open: Pick<Line, "indent" | "kind">[] = [];
  let score = lines[0]?.indent ? 1 : 0;
  lines.forEach((line, at) => {
    const above = lines[at - 1];
    const deeperBy = above ? line.indent - above.indent - above.dashWidth : 0;
    const isFlushList = above?.opens && deeperBy === 0 && line.kind === "dash";
    if (above?.opens && deeperBy !== step && !isFlushList) score += 1;
    if (deeperBy > 0 && !above?.opens && line.kind !== "prose") score += 2;

    while ((open.at(-1)?.indent ?? -1) > line.indent) open.pop();
    const sibling = open.at(-1)?.indent === line.indent ? open.pop() : undefined;
    if (sibling ? sibling.kind !== line.kind : above && deeperBy <= 0) score += isFlushList ? 1 : 2;
    open.push(sibling ?? line);
    if (line.dashWidth > 0) open.push({ indent: line.indent + line.dashWidth, kind: "key" });
  });
  return score;
}

/** The line at `at`, and each that it stands under. */
function ancestry(lines: readonly Line[], at: number): number[] {
  const found: number[] = [];
  let indent = Number.POSITIVE_INFINITY;
  for (let other = at; other >= 0 && indent > 0; other--) {
    const line = lines[other];
    if (!line || line.indent >= indent) continue;
    found.push(other);
    indent = line.indent;
  }
  return found;
}

/** Re-indents of one line that leave the layout no odder than it is, the most regular first. */
function likelyRepairs(lines: readonly Line[], errors: readonly Fault[]): Repair[] {
  const step = usualStep(lines);
  // A wrong indent that hides a name causes errors wherever the name is used, so those are tried
  // last. One that moves an alias causes errors at its anchor, so the alias is tried first.
  const aliases = new Set(lines.flatMap(({ text, number }) => (/: \*\S/.test(text) ? number : [])));
  const rank = ({ kind, line }: Fault) =>
    Number(kind === "unknown-name") - Number(aliases.has(line));
  const suspects = errors
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MAX_SUSPECTS)
    .flatMap(({ line }) => {
      const at = lines.findLastIndex(({ number }) => number <= line);
      return [at, at + 1, at - 1, at - 2, ...ancestry(lines, at - 1).flatMap((up) => [up, up + 1])];
    });
  // A key that is indented like the text above it becomes part of that text. The error is then that
  // the key is missing, and it is reported at the top of the map.
  const takenForText = errors
    .filter(({ kind }) => kind === "missing-key")
    .slice(0, MAX_TRIALS)
    .map(({ line }) =>
      lines.findIndex(({ number, kind, indent }, at) => {
        const above = lines[at - 1];
        return (
          number > line && kind === "key" && above?.kind === "prose" && above.indent === indent
        );
      }),
    );
  // An anchor that has become text is reported only at its alias, so look for the anchor itself.
  if (errors[0]?.kind === "unknown-anchor") {
    const aliasLine = lines.find(({ number }) => number === errors[0]?.line);
    const [, anchor] = /\*([^\s,\]}]+)/.exec(aliasLine?.text ?? "") ?? [];
    takenForText.push(lines.findIndex(({ text }) => text.includes(`: &${anchor}`)));
  }
  const before = irregularity(lines, step);
  const repairs = [...new Set([...suspects, ...takenForText])]
    .slice(0, MAX_SUSPECTS)
    .flatMap((at) => {
      const line = lines[at];
      if (!line) return [];
      const columns = ancestry(lines, at - 1).flatMap((up) => {
        const { indent, dashWidth } = lines[up] as Line;
        return [indent, indent + dashWidth, indent + dashWidth + step];
      });
      return [...new Set([0, ...columns])]
        .filter((indent) => indent !== line.indent)
        .sort((a, b) => Math.abs(a - line.indent) - Math.abs(b - line.indent))
        .map((indent) => ({
          at,
          indent,
          gain: before - irregularity(lines.with(at, { ...line, indent }), step),
        }));
    });
  return repairs
    .filter((repair) => repair.gain >= 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MAX_TRIALS);
}

/** `Add 2 spaces, to line it up with "Lawn:" on line 10.` */
function remedy(lines: readonly Line[], { at, indent }: Repair): string {
  const change = indent - (lines[at] as Line).indent;
  const edit = `${change > 0 ? "Add" : "Remove"} ${counted(Math.abs(change), "space")}`;
  const landmark = lines.findLast((line, other) => other < at && line.indent <= indent);
  if (!landmark) return `${edit}.`;
  const isSibling = landmark.indent === indent || landmark.indent + landmark.dashWidth === indent;
  const text = landmark.indent < indent ? landmark.text.slice(landmark.dashWidth) : landmark.text;
  const aim = isSibling ? "line it up with" : "put it under";
  return `${edit}, to ${aim} ${quoted(text)} on line ${landmark.number}.`;
}

/** What to report in place of `faults`, if the file loads once one line is indented otherwise. */
export function findWrongIndent(
  text: string,
  faults: readonly Fault[],
  countErrors: (text: string) => number,
): Problem | undefined {
  // Tabs and no-break spaces have messages of their own.
  if (text.length > MAX_REPAIRED_LENGTH || /^ *[\t\u00a0\u3000]/m.test(text)) return undefined;
  const source = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const lines = source.flatMap(readLine);
  const errors = faults.filter(({ severity }) => severity === "error");

  for (const repair of likelyRepairs(lines, errors)) {
    const line = lines[repair.at] as Line;
    const [only] = errors.length === 1 && errors[0]?.line === line.number ? errors : [];
    // An error that is on this line, and has an explanation of its own, may well be right.
    if (only && line.kind === "prose") return undefined;
    const isUnexplained = !only || only.kind === "unknown-key" || only.kind === "not-a-record";
    if (repair.gain === 0 && !isUnexplained) continue;
    const repaired = source.with(line.number - 1, " ".repeat(repair.indent) + line.text);
    if (countErrors(repaired.join("\n")) > 0) continue;

    const advice = remedy(lines, repair);
    if (only?.kind === "unknown-key" || only?.kind === "misspelt-key") {
      const { kind: _, ...problem } = only;
      return { ...problem, message: `${only.message} Or is the indent wrong? ${advice}` };
    }
    const fault = repair.indent > line.indent ? "is not indented enough" : "is indented too far";
    const message = `${quoted(line.text)} ${fault}. ${advice}`;
    return { severity: "error", line: line.number, column: line.indent + 1, message };
  }
  return undefined;
}

const SECTIONS = ["rooms", "items", "verbs", "counters", "timers"];

/** A room or item is often typed at the end of the file, under whichever section comes last. */
function stopAtStrayRecord(tree: Node, reporter: Reporter): void {
  const heading = (section: string) => {
    const key = entriesOf(tree).find((entry) => entry.key.text === section)?.key;
    return key ? `"${section}" (line ${reporter.lineOf(key)})` : `"${section}"`;
  };
  for (const section of ["items", "verbs", "counters", "timers", "actions"]) {
    for (const { key, value } of entriesOf(child(tree, section))) {
      const isRoom = child(value, "exits") !== undefined;
      if (!child(value, "description") || (section === "items" && !isRoom)) continue;
      const advice = isRoom
        ? `A room belongs under ${heading("rooms")}.`
        : `A room belongs under ${heading("rooms")}, and an item under ${heading("items")}.`;
      reporter.stop(key, `${quoted(key.text)} is under "${section}". ${advice} Move it there.`);
    }
  }
}

/** Such a file is valid YAML, but reading on would report errors in lines that are right. */
export function stopAtWrongHeading(tree: Node, reporter: Reporter): void {
  stopAtStrayRecord(tree, reporter);
  for (const section of ["rooms", "items"]) {
    for (const { key, value } of entriesOf(child(tree, section))) {
      const isSection = SECTIONS.includes(key.text) && !child(value, "description");
      if (!isSection || child(tree, key.text)) continue;
      const cause = `"${key.text}" is indented under "${section}".`;
      reporter.stop(key, `${cause} Start it in the first column.`);
    }
  }
}
