// A world put into the player's page. `parlour world export` and the workshop both use this.
import { CST, Lexer } from "yaml";
import { InputError } from "../../common/input-error.ts";
import { escapeMarkup } from "../../common/text.ts";
import { MAX_WORLD_BYTES } from "../load/limits.ts";
import type { World } from "../rules/world.ts";

const WORLD_SLOT = '<script id="world" type="application/json">';

/** How the Treaty of Babel marks a game's identifier in HTML, for catalogues to find. */
const IFID =
  'prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/" property="ifiction:ifid"';

/** Room for the player's page, and for the largest world with every character escaped. */
export const MAX_PAGE_BYTES = 7 * MAX_WORLD_BYTES;

/** The lexer adds these to mark places. They are not in the text. */
const MARKS = new Set<string>([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);

/** An author's comments are private. A line that holds nothing else goes with them. */
function withoutComments(text: string): string {
  const kept: string[] = [];
  let [isScalar, isLineGone] = [false, false];
  for (const lexeme of new Lexer().lex(text)) {
    const type = isScalar ? "scalar" : CST.tokenType(lexeme);
    const isMark = !isScalar && MARKS.has(lexeme);
    if (type === "comment") {
      if (/^[ \t]+$/.test(kept.at(-1) ?? "")) kept.pop();
      isLineGone = kept.at(-1)?.endsWith("\n") ?? true;
    } else if (isLineGone && type === "newline") {
      isLineGone = false;
    } else if (lexeme && !isMark) {
      kept.push(lexeme);
    }
    isScalar = isMark && lexeme === CST.SCALAR;
  }
  return kept.join("");
}

/** `playerPage` is the text of dist/one-world.html, and `text` that of the world's file. */
export function exportedPage(playerPage: string, world: World, text: string): string {
  const meta = (attributes: string, content: string | undefined) =>
    content ? `\n    <meta ${attributes} content="${escapeMarkup(content)}">` : "";
  const title = `<title>${escapeMarkup(world.title)}</title>`;
  const head = title + meta('name="author"', world.author) + meta(IFID, world.ifid);
  // With no "<" left in it, nothing in the world can end its element.
  const data = JSON.stringify(withoutComments(text)).replaceAll("<", "\\u003c");
  // Replacements are functions because `$&` and its kind are special in strings.
  return playerPage
    .replace(`${WORLD_SLOT}null`, () => WORLD_SLOT + data)
    .replace("<title>Parlour</title>", () => head);
}

/** The world's text in a page that any version has exported. @throws InputError if there is none. */
export function worldInPage(page: string, fileName: string): string {
  const [data = ""] = page.split(WORLD_SLOT)[1]?.split("<", 1) ?? [];
  try {
    if (data.startsWith('"')) return JSON.parse(data);
  } catch {
    // The file was cut short, or edited by hand.
  }
  throw new InputError(`${fileName} holds no world. Open a world's text, or a page made from one.`);
}
