// A world put into the player's page. `parlour world export` and the workshop both use this.
import { escapeMarkup } from "../../common/text.ts";
import type { World } from "../rules/world.ts";

const WORLD_SLOT = '<script id="world" type="application/json">';

/** How the Treaty of Babel marks a game's identifier in HTML, for catalogues to find. */
const IFID =
  'prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/" property="ifiction:ifid"';

/** `playerPage` is the text of dist/one-world.html, and `text` that of the world's file. */
export function exportedPage(playerPage: string, world: World, text: string): string {
  const meta = (attributes: string, content: string | undefined) =>
    content ? `\n    <meta ${attributes} content="${escapeMarkup(content)}">` : "";
  const title = `<title>${escapeMarkup(world.title)}</title>`;
  const head = title + meta('name="author"', world.author) + meta(IFID, world.ifid);
  // With no "<" left in it, nothing in the world can end its element.
  const data = JSON.stringify(text).replaceAll("<", "\\u003c");
  // Replacements are functions because `$&` and its kind are special in strings.
  return playerPage
    .replace(`${WORLD_SLOT}null`, () => WORLD_SLOT + data)
    .replace("<title>Parlour</title>", () => head);
}
