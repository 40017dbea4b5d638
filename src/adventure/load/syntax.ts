// Parses YAML within the limits.
import { Composer, CST, type Document, Lexer, Parser } from "yaml";
import { withCommas } from "../../common/text.ts";
import { MAX_DEPTH, MAX_PROBLEMS, MAX_TOKENS, MAX_VALUES, MAX_WORLD_BYTES } from "./limits.ts";
import type { Report } from "./report.ts";

export const TOO_DEEP = `This is nested too deeply: the limit is ${MAX_DEPTH} levels.`;
export const TOO_MANY = `The world is too large: the limit is ${withCommas(MAX_VALUES)} values.`;
export const TOO_LARGE = `The world is too large: the limit is ${MAX_WORLD_BYTES / 1e6} MB.`;
const TOO_LONG = `The world is too large: the limit is ${withCommas(MAX_TOKENS)} YAML tokens.`;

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
