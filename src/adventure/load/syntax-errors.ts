// Retells YAML's syntax errors in an author's words, and only once for each mistake.
import {
  type Document,
  type ErrorCode,
  isCollection,
  isNode,
  isScalar,
  visit,
  type YAMLError,
} from "yaml";
import { counted, quoted } from "../../common/text.ts";
import type { Reporter } from "./reporter.ts";

export const QUOTE_IT = 'Put the whole text in "double quotes".';
export const SPECIAL_SPACE = "This line has no-break or wide spaces. Type ordinary ones.";
export const CURLY_QUOTES =
  'Curly quotation marks are only text. Put it in straight "double quotes".';
export const TYPE_A_DASH = 'Each entry of a list starts with a plain hyphen and a space: "- ".';
/** A dash without its space, or what a word processor makes of one. */
export const FALSE_DASH = /^ *(-\p{L}|[–—•]|\* )/u;

const LINE_UP = "Check the indentation: keys and dashes that belong together start in one column.";

const TAB = "This line is indented with a tab. Use spaces.";
const RUN_ON = "If it runs over several lines, indent the later ones.";

const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_ALIAS: `Text cannot start with "&" or "*". ${QUOTE_IT}`,
  BAD_DQ_ESCAPE: "Inside double quotes, a backslash must be written twice.",
  BAD_INDENT: LINE_UP,
  BAD_SCALAR_START: `Text cannot start with this character. ${QUOTE_IT}`,
  BLOCK_AS_IMPLICIT_KEY:
    `A colon and a space start a new key. If they are part of a text, put it in "double quotes". ` +
    "If not, check the indentation of the next line.",
  BLOCK_IN_FLOW: `Inside [ ] or { }, a comma is missing or a colon is part of a text. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY:
    "A key needs a colon and then a space. If this line carries on a text, indent it further.",
  TAB_AS_INDENT: TAB,
};

type Causes = readonly (readonly [RegExp, string])[];

/** The library gives one code to several causes, which only its message tells apart. */
const CAUSES_BY_MESSAGE: Causes = [
  [/closing .?quote/, `This quotation mark is never closed. ${RUN_ON}`],
  [/end with a [\]}]/, `This bracket is never closed. ${RUN_ON}`],
  [/block-seq-ind on same line/, "A list starts on the next line. If the dash is text, quote it."],
  [/followed by map values/, `A key needs a colon and then a space. ${LINE_UP}`],
  [/without - indicator|cannot be used as an implicit map key/i, LINE_UP],
  [/^Missing , /, "A comma is missing inside [ ] or { }."],
  [/^Block scalar header|^Not a YAML token/, "After | or >, start the text on the next line."],
  [
    /at node end|^Unexpected .* token/,
    "This does not belong with what comes before it. Check the indentation, and put a text " +
      `that starts with a quotation mark or a bracket in 'single quotes', or under ">".`,
  ],
];

/** An invisible or pasted character on the line is a likelier cause than what YAML names. */
const CAUSES_BY_LINE: Causes = [
  [/^ *\t/, TAB],
  [/(^ *-?|:)[\u00a0\u3000]/, SPECIAL_SPACE],
  [FALSE_DASH, TYPE_A_DASH],
  [/^[^:]*: +[“‘].*: /, CURLY_QUOTES],
  [
    /^[^'"]*[:-] +'.*\p{L}'\p{L}/u,
    `An apostrophe ends a text in 'single quotes'. Write it twice, or put the text under ">".`,
  ],
  [
    /^[ -]*(if|not|dark|in|atLeast|move|add): +[\p{L} ]+: /u,
    "Write one key to a line: move the second to the next line, and indent it.",
  ],
];

/** The parser notices these only some lines later, and then on every line. */
const CAUSES_BY_FILE: Causes = [
  [
    /^\{\\rtf/g,
    "This file is rich text. Save it as plain text: in TextEdit, choose Format, then Make Plain Text.",
  ],
  [/^(```|~~~)/gm, "This line is Markdown, not part of the world. Remove it."],
  [/^\t+[^\s#]/gm, TAB],
  [/^[\u00a0\u3000]/gm, SPECIAL_SPACE],
];

/**
 * After any other error the parser has lost its place, and finds fault with lines that are right.
 */
const CONFINED: ReadonlySet<ErrorCode> = new Set([
  "BAD_DQ_ESCAPE",
  "BAD_SCALAR_START",
  "BLOCK_AS_IMPLICIT_KEY",
]);

function causeOf({ code, message }: YAMLError, line: string): string {
  const match = (causes: Causes, text: string) => causes.find(([sign]) => sign.test(text))?.[1];
  const cause =
    match(CAUSES_BY_LINE, line.slice(0, 1000)) ?? match(CAUSES_BY_MESSAGE, message) ?? CAUSES[code];
  return cause ?? `This is not valid YAML: ${message.slice(0, 100).replace(/\s+/g, " ")}.`;
}

/** Where each quoted text and each pair of brackets ends → where it starts. */
function openings(document: Document.Parsed): Map<number, number> {
  const starts = new Map<number, number>();
  visit(document, (_, node) => {
    const opens = isScalar(node) ? node.type?.startsWith("QUOTE") : isCollection(node) && node.flow;
    const [start, end] = (isNode(node) && node.range) || [];
    if (opens && start !== undefined && end !== undefined) starts.set(end, start);
  });
  return starts;
}

/** Reports a mark that the file's editor, or a paste, has left all through it. */
function reportWholeFileCause(text: string, isJson: boolean, reporter: Reporter): boolean {
  for (const [sign, cause] of CAUSES_BY_FILE) {
    if (isJson && cause === TAB) continue;
    let [first, count] = [-1, 0];
    for (const { index } of text.matchAll(sign)) if (count++ === 0) first = index;
    if (count === 0) continue;
    const others = count > 1 ? ` Do the same for ${counted(count - 1, "later line")}.` : "";
    reporter.error({ offset: first }, cause + others);
    return true;
  }
  return false;
}

const columnOf = (line: string) => line.search(/[^ ]/) + 1;

/** The line that is out of place is often an earlier one, so name those that YAML compared. */
function misalignment(text: string, line: number): string {
  const lines = text.split("\n", line);
  const column = columnOf(lines.at(-1) ?? "");
  const isRead = (other: string) => !/^\s*(#|$)/.test(other);
  const parent = lines.findLastIndex((other) => isRead(other) && columnOf(other) < column);
  const first = lines.findIndex((other, at) => at > parent && isRead(other));
  const firstColumn = columnOf(lines[first] ?? "");
  if (parent < 0 || firstColumn <= column) return "";
  const under = `Under ${quoted(lines[parent]?.trim() ?? "")} on line ${parent + 1}`;
  return ` ${under}, line ${first + 1} starts in column ${firstColumn}, but this one in ${column}.`;
}

/** The parser places some errors at the end of the entry before, which may be a blank line. */
function pastBlankLines(text: string, offset: number): number {
  if (text[offset - 1] !== "\n") return offset;
  const [gap = ""] = /^(?: *(?:#.*)?\n)+/.exec(text.slice(offset, offset + 2000)) ?? [];
  return offset + gap.length < text.length ? offset + gap.length : offset;
}

export function reportSyntaxErrors(
  document: Document.Parsed,
  text: string,
  reporter: Reporter,
): void {
  const isJson = isCollection(document.contents) && document.contents.flow === true;
  if (reportWholeFileCause(text, isJson, reporter)) return;

  const lines = new Set<number>();
  const starts = openings(document);
  for (const error of document.errors) {
    const [offset] = error.pos;
    const isUnclosed = /closing .?quote|end with a/.test(error.message);
    const at = {
      offset: isUnclosed ? (starts.get(offset) ?? offset) : pastBlankLines(text, offset),
    };
    const line = reporter.lineOf(at);
    // One mistake gives several errors, so only a line's first error is told.
    if (!lines.has(line)) {
      lines.add(line);
      const [start, end] = reporter.lines.lineStarts.slice(line - 1, line + 1);
      const cause = causeOf(error, text.slice(start, end));
      reporter.error(at, cause === LINE_UP ? cause + misalignment(text, line) : cause);
    }
    if (!CONFINED.has(error.code)) break;
  }
}
