// Where the cursor is in a world: under which keys, and whether it is in a key or a value. This
// reads lines by their indents, and needs no valid YAML, as text that is being typed seldom is.

export interface Position {
  /** The keys that the cursor is under, from the top. Lists leave no trace in it. */
  readonly path: readonly string[];
  /** After `key: ` only a value can come, after a dash either, and elsewhere only a key. */
  readonly expects: "key" | "value" | "either";
  /** What has been typed of that key or value. */
  readonly typed: string;
}

const isBlank = (line: string) => /^\s*(#|$)/.test(line);
const isDash = (line: string) => /^ *-( |$)/.test(line);
const indentOf = (line: string) => line.search(/[^ ]|$/);
/** The column of a line's first key or text, past any dashes. */
const contentColumn = (line: string) => line.search(/(?<=^ *(- +)*)(?! |- )/);
const unquoted = (text: string) => text.trim().replace(/^(["'])(.*)\1$/, "$2");

/** The lines that `line` stands under, from the top. */
function ancestors(above: readonly string[], line: string): string[] {
  const found: string[] = [];
  let inner = line;
  for (const outer of above.toReversed()) {
    if (isBlank(outer)) continue;
    // YAML lets a list's dashes stand level with its key.
    const limit = indentOf(inner) + Number(isDash(inner) && !isDash(outer));
    if (indentOf(outer) >= limit) continue;
    if (contentColumn(outer) < limit) found.unshift(outer);
    inner = outer;
  }
  return found;
}

/** A key, a mark of flow style, or the text between them. */
const PIECE = /((?:"[^"]*"|'[^']*'|[^:,[\]{}"'])+):(?: +|$)|[,[\]{}]|"[^"]*"?|[^,[\]{}]+/y;

/** `before` is the cursor's line up to the cursor. In a comment or a long text there is no position. */
export function positionAfter(above: readonly string[], before: string): Position | undefined {
  const path: string[] = [];
  const brackets: { mark: string; depth: number }[] = [];
  let expects: Position["expects"] = "key";
  let typed = "";

  for (const [at, line] of [...ancestors(above, before), before].entries()) {
    if (expects === "value" && typed.trim() !== "" && at > 0) return undefined;
    if (brackets.length === 0) expects = isDash(line) ? "either" : "key";
    typed = "";
    const text = line.slice(contentColumn(line)).replace(/(^| )&\S+/, "$1");
    const code = text.replace(/(^| )#.*/, "");
    if (line === before && code !== text) return undefined;

    for (let from = 0; from < code.length; from = PIECE.lastIndex) {
      // Outside brackets, a value runs to the end of its line, whatever it holds.
      if (brackets.length === 0 && expects === "value" && !/[[{]/.test(code[from] as string)) {
        typed = code.slice(from);
        break;
      }
      PIECE.lastIndex = from;
      const [piece = "", key] = PIECE.exec(code) ?? [];
      typed = "";
      if (key !== undefined) {
        path.push(unquoted(key));
        expects = "value";
      } else if (!/^[,[\]{}]$/.test(piece)) {
        typed = piece;
      } else {
        if ("[{".includes(piece)) brackets.push({ mark: piece, depth: path.length });
        const bracket = "]}".includes(piece) ? brackets.pop() : brackets.at(-1);
        if (!bracket) return undefined;
        path.length = bracket.depth;
        expects = bracket.mark === "{" ? "key" : "value";
      }
    }
  }
  return { path, expects, typed: typed.trimStart() };
}

/** The column in which the line after `line` most likely starts. */
export function nextIndent(line: string): number {
  const isUnfinished = /(:( +&\S+)?( +[|>][+-]?)?|[[{]) *( #.*)?$/.test(line) && !isBlank(line);
  if (isUnfinished) return contentColumn(line) + 2;
  return /^ *- +[^:[{"']+: /.test(line) ? contentColumn(line) : indentOf(line);
}
