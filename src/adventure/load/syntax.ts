// Parses YAML within the limits.
import { Composer, CST, type Document, Lexer, Parser } from "yaml";
import { withCommas } from "../../common/text.ts";
import { MAX_DEPTH, MAX_PROBLEMS, MAX_TOKENS, MAX_VALUES, MAX_WORLD_BYTES } from "./limits.ts";
import type { Reporter } from "./reporter.ts";

export const TOO_DEEP = `This is nested too deeply: the limit is ${MAX_DEPTH} levels.`;
export const TOO_MANY = `The world is too large: the limit is ${withCommas(MAX_VALUES)} values.`;
export const TOO_LARGE = `The world is too large: the limit is ${MAX_WORLD_BYTES / 1e6} MB.`;
const TOO_LONG = `The world is too large: the limit is ${withCommas(MAX_TOKENS)} YAML tokens.`;

/** Counting keeps nothing, so a file past the limit is refused before it can fill the memory. */
function checkTokenCount(text: string, reporter: Reporter): void {
  if (text.length <= MAX_TOKENS) return;
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme !== CST.SCALAR && ++tokens > MAX_TOKENS) reporter.stop({ offset: 0 }, TOO_LONG);
  }
}

/** Compacting is needless for a file of ordinary size, which ends before the first round. */
const LEXEMES_BETWEEN_COMPACTIONS = 100_000;

const isPairMark = ({ type }: CST.SourceToken) =>
  type === "map-value-ind" || type === "explicit-key-ind";

/**
 * Shrinks the finished parts of the parser's concrete syntax tree (CST), without changing what they
 * mean. Left alone they take up to 1 kB a value, and a file within the limits fills a 1 GB heap.
 */
class Compactor {
  /** A lower bound on the values in what has been compacted. */
  values = 0;
  /** A collection that was open in an earlier round → how many of its items are done. */
  readonly #done = new Map<CST.Token, number>();

  compact(openTokens: readonly CST.Token[]): void {
    for (const token of openTokens) {
      if (!CST.isCollection(token)) continue;
      // The parser is still adding to the last item.
      const finished = Math.max(0, token.items.length - 1);
      this.#compactItems(token, finished);
      this.#done.set(token, finished);
    }
  }

  #compactItems(collection: CST.BlockMap | CST.BlockSequence | CST.FlowCollection, end: number) {
    const items: CST.CollectionItem[] = collection.items;
    const isFlowList = collection.type === "flow-collection" && collection.start.source === "[";
    for (let at = this.#done.get(collection) ?? 0; at < end; at++) {
      let item = items[at] as CST.CollectionItem;
      const { start, key, sep, value } = item;
      const isPair = sep !== undefined && [...start, ...sep].some(isPairMark);
      // In [a, b] each entry is held as a key until the "]". The parser then converts them all with
      // `delete`, which makes an object ten times as large, so they are converted here first.
      if (isFlowList && !isPair && sep && !value && isFlowNode(key)) {
        key.end = [...(key.end ?? []), ...sep];
        item = { start, value: key };
      }
      if (item.key || item.value || isPair) this.values += isFlowList && isPair ? 2 : 1;
      // An array that has been pushed to keeps room for 16 more elements. A copy has none.
      items[at] = { ...item, start: start.slice(), ...(item.sep && { sep: item.sep.slice() }) };
      this.#compactToken(item.key);
      this.#compactToken(item.value);
    }
  }

  #compactToken(token: CST.Token | null | undefined): void {
    if (isFlowNode(token)) token.end &&= token.end.slice();
    if (!CST.isCollection(token)) return;
    this.#compactItems(token, token.items.length);
    token.items = token.items.slice();
  }
}

function isFlowNode(token?: CST.Token | null): token is CST.FlowScalar | CST.FlowCollection {
  return /^(alias|scalar|.*-quoted-scalar|flow-collection)$/.test(token?.type ?? "");
}

/** The parser is fed by hand, so that it can be stopped part of the way through. */
function* parse(text: string, reporter: Reporter): Generator<CST.Token> {
  const parser = new Parser(reporter.lines.addNewLine);
  const compactor = new Compactor();
  let [errors, lexemes] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === "error" && ++errors > MAX_PROBLEMS) return;
      yield token;
    }
    // The stack also holds the document and the value being read.
    if (parser.stack.length > MAX_DEPTH + 2) reporter.stop(parser, TOO_DEEP);
    if (++lexemes % LEXEMES_BETWEEN_COMPACTIONS === 0) compactor.compact(parser.stack);
    if (compactor.values > MAX_VALUES) reporter.stop(parser, TOO_MANY);
  }
  yield* parser.end();
}

/** Every scalar stays text. Keys may repeat, as the library's check of them is quadratic. */
function makeComposer(): Composer {
  const composer = new Composer({ schema: "failsafe", resolveKnownTags: false, uniqueKeys: false });
  // The library has no option to cap its errors, and millions of them would exhaust the memory.
  // `onError` is private, so package.json pins yaml to the version that the tests have tried.
  const hooks = composer as unknown as { onError(...details: unknown[]): void };
  const { onError } = hooks;
  let errors = 0;
  hooks.onError = (source, code, message, isWarning) => {
    if (!isWarning && ++errors <= MAX_PROBLEMS) onError(source, code, message);
  };
  return composer;
}

export function parseYaml(text: string, reporter: Reporter): Document.Parsed | undefined {
  checkTokenCount(text, reporter);
  const documents = makeComposer().compose(parse(text, reporter), true, text.length);
  const first = documents.next().value ?? undefined;
  for (const { contents, range } of documents) {
    if (!contents || contents.range[0] === contents.range[1]) continue;
    reporter.error({ offset: range[0] }, 'A file holds one world. Remove this "---".');
    break;
  }
  return first;
}
