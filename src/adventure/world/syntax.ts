// Parses YAML within the limits, and retells its syntax errors in an author's words.
import {
  Composer,
  CST,
  type Document,
  type ErrorCode,
  isCollection,
  isNode,
  isScalar,
  Lexer,
  Parser,
  visit,
  type YAMLError,
} from "yaml";
import { withCommas } from "../../common/text.ts";
import { MAX_DEPTH, MAX_PROBLEMS, MAX_TOKENS, MAX_VALUES, MAX_WORLD_BYTES } from "./limits.ts";
import type { Report } from "./report.ts";

export const QUOTE_IT = 'Put the whole text in "double quotes".';
export const SPECIAL_SPACE = "This line has no-break or wide spaces. Type ordinary ones.";
export const TOO_DEEP = `This is nested too deeply: the limit is ${MAX_DEPTH} levels.`;
export const TOO_MANY = `The world is too large: the limit is ${withCommas(MAX_VALUES)} values.`;
export const TOO_LARGE = `The world is too large: the limit is ${MAX_WORLD_BYTES / 1e6} MB.`;
const TOO_LONG = `The world is too large: the limit is ${withCommas(MAX_TOKENS)} YAML tokens.`;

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
  MULTILINE_IMPLICIT_KEY: "A key needs a colon and then a space, on the same line.",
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

/** What cannot be seen, or came with a paste, explains an error on its line better than YAML does. */
const CAUSES_BY_LINE: Causes = [
  [/^ *\t/, TAB],
  [/(^ *-?|:)[\u00a0\u3000]/, SPECIAL_SPACE],
  [/^```/, "This line is Markdown, not part of the world. Remove it."],
];

function causeOf({ code, message }: YAMLError, line: string): string {
  const match = (causes: Causes, text: string) => causes.find(([sign]) => sign.test(text))?.[1];
  const cause = match(CAUSES_BY_LINE, line) ?? match(CAUSES_BY_MESSAGE, message) ?? CAUSES[code];
  return cause ?? `This is not valid YAML: ${message.slice(0, 100).replace(/\s+/g, " ")}.`;
}

/** Counting keeps nothing, so a file past the limit is refused before it can fill the memory. */
function checkTokenCount(text: string, report: Report): void {
  if (text.length <= MAX_TOKENS) return;
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme !== CST.SCALAR && ++tokens > MAX_TOKENS) report.stop({ offset: 0 }, TOO_LONG);
  }
}

/** The parser is fed by hand, so that it can be stopped part of the way through. */
function* parse(text: string, report: Report): Generator<CST.Token> {
  const parser = new Parser(report.lines.addNewLine);
  let errors = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === "error" && ++errors > MAX_PROBLEMS) return;
      yield token;
    }
    // The stack also holds the document and the value being read.
    if (parser.stack.length > MAX_DEPTH + 2) report.stop(parser, TOO_DEEP);
  }
  yield* parser.end();
}

/** Every scalar stays text. Keys may repeat, as the library's check of them is quadratic. */
function makeComposer(): Composer {
  const composer = new Composer({ schema: "failsafe", resolveKnownTags: false, uniqueKeys: false });
  // The library has no option to cap its errors, and millions of them would exhaust the memory.
  const hooks = composer as unknown as { onError(...details: unknown[]): void };
  const { onError } = hooks;
  let errors = 0;
  hooks.onError = (source, code, message, isWarning) => {
    if (!isWarning && ++errors <= MAX_PROBLEMS) onError(source, code, message);
  };
  return composer;
}

export function parseYaml(text: string, report: Report): Document.Parsed | undefined {
  checkTokenCount(text, report);
  const [document, second] = makeComposer().compose(parse(text, report), true, text.length);
  if (second?.contents && second.contents.range[0] < second.contents.range[1]) {
    report.error({ offset: second.range[0] }, 'A file holds one world. Remove this "---".');
  }
  return document;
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

/** One slip upsets the parser several times over, so only a line's first error is told. */
export function reportSyntaxErrors(document: Document.Parsed, text: string, report: Report): void {
  // The parser often notices a tab only some lines later. In JSON, tabs are allowed.
  const isJson = isCollection(document.contents) && document.contents.flow;
  const tabs = isJson ? [] : [...text.matchAll(/^\t+[^\s#]/gm)];
  for (const { index } of tabs) report.error({ offset: index }, TAB);
  if (tabs.length > 0) return;

  const lines = new Set<number>();
  const starts = openings(document);
  for (const error of document.errors) {
    const [offset] = error.pos;
    const isUnclosed = /closing .?quote|end with a/.test(error.message);
    const at = { offset: isUnclosed ? (starts.get(offset) ?? offset) : offset };
    const line = report.lineOf(at);
    if (lines.has(line)) continue;
    lines.add(line);
    const [start, end] = report.lines.lineStarts.slice(line - 1, line + 1);
    report.error(at, causeOf(error, text.slice(start, end)));
  }
}
