// The commands `save`, `restore` and `saves`. Each takes what was typed after its word.
import { InputError, tryReading } from "../../common/input-error.ts";
import { didYouMean } from "../../common/spelling.ts";
import { counted, foldName, quoted } from "../../common/text.ts";
import type { World } from "../rules/world.ts";
import type { History } from "./history.ts";
import { decodeSave, parseSave, type Save } from "./save-file.ts";
import { dateOf, type Saves, type StoredSave, UNFINISHED } from "./saves.ts";
import { Autosave, type OpenedGame, openFirst, unfinishedGames } from "./unfinished.ts";
import { entry, type Message, message } from "./wording.ts";

const DEFAULT_NAME = "quick";
const MAX_NAME_LENGTH = 40;
/** Ends the name under which a replaced save is kept. */
const BACKUP = " before";
/** How many unfinished games `saves` lists, unless it is asked for all. */
const BRIEFLY = 5;

const cleanName = (typed: string) => foldName(typed.replace(/^["“](.*)["”]$/, "$1"));

/**
 * A name has no slashes, so it cannot reach outside its folder. "Ch. 1" and "v1.2" will do, but not
 * "game.json": a player who types that expects a file of that name, and would not get one.
 */
function newName(typed: string): string {
  const name = cleanName(typed) || DEFAULT_NAME;
  const limit = MAX_NAME_LENGTH + (name.endsWith(BACKUP) ? BACKUP.length : 0);
  if (name.length <= limit && /^([\p{L}\p{M}\p{N} _'-]|\.(?![\p{L}.]))+$/u.test(name)) return name;
  throw new InputError(
    `A save's name can have up to ${MAX_NAME_LENGTH} letters, digits, spaces and hyphens, so ${quoted(typed)} won't do.`,
  );
}

const gameIn = (save?: Save) => JSON.stringify([save?.actions, save?.state]);

/** Saves the game, and says so. A different game of that name becomes "NAME before". */
export function save(saves: Saves, history: History, typed: string): string {
  const name = newName(typed);
  if (name === UNFINISHED) return new Autosave(saves).keep(history) ?? `Saved as "${name}".`;
  const old = saves.find(name);
  if (old?.isRecord) throw new InputError(`"${name}" is a kept game. Choose another name.`);
  const text = saves.textOf(history);
  const texts: [string, string][] = [[saves.slotFor(name), text]];
  const replacesGame = old && !old.isForeign && gameIn(old.save) !== gameIn(decodeSave(text));
  if (replacesGame) texts.unshift([saves.slotFor(name + BACKUP), saves.store.read(old.slot)]);
  const backup = replacesGame ? ` The earlier save is now "${name}${BACKUP}".` : "";
  return (saves.store.write(texts) ?? `Saved as "${name}".`) + backup;
}

function findSave(saves: Saves, name: string): StoredSave {
  const found = saves.find(name);
  if (found) return found;
  const names = saves.list().map((each) => each.name);
  const advice = didYouMean(name, names) || (names.length > 0 ? ' "saves" lists them.' : "");
  throw new InputError(`There is no save called ${quoted(name)}.${advice}`);
}

/** Opens a save. `unfinished` alone means the latest game that was left and that fits the world. */
export function restore(saves: Saves, current: History, typed: string): OpenedGame {
  const [{ world }, name] = [current, cleanName(typed) || DEFAULT_NAME];
  if (name === UNFINISHED) return openFirst(saves, world, unfinishedGames(saves, current));
  const found = findSave(saves, name);
  if (found.isRecord) return openFirst(saves, world, [found]);
  const { value: history, refusal } = tryReading(() =>
    parseSave(world, saves.store.read(found.slot)),
  );
  if (!history) throw new InputError(`The save "${name}" can't be restored. ${refusal}`);
  return { name, history, notes: [] };
}

/** `Kitchen, 2 actions, 29 Dec 2026, 13:05`. */
export function describeSave(world: World, stored: StoredSave, isDated = true): string {
  if (!stored.save) return "damaged, or from a newer version";
  const { room, count, ending } = stored.save.state;
  const date = isDated && dateOf(stored);
  return [
    world.map.rooms.find(({ name }) => name === room)?.displayName ?? room,
    counted(count, "action"),
    ending,
    date && new Date(date).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
    stored.isForeign && "from another world with this title",
  ]
    .filter(Boolean)
    .join(", ");
}

/** What `restore` can open by name. Of several saves with one name, that is the first. */
export function listSaves(saves: Saves, current: History) {
  const all = saves.list().filter((each) => !each.isRecord);
  const named = all.filter((each) => each === all.find(({ name }) => name === each.name));
  return { named, unfinished: unfinishedGames(saves, current) };
}

/** `saves`, `saves all` or `saves delete NAME`. */
export function manageSaves(saves: Saves, current: History, typed: string): Message[] {
  const [word = "", ...rest] = foldName(typed).split(" ");
  if (word === "delete" && rest.length > 0) {
    const { slot, name, isForeign } = findSave(saves, cleanName(rest.join(" ")));
    if (isForeign) throw new InputError(`"${name}" belongs to another world with this title.`);
    saves.store.remove(slot);
    return [message("aside", `Deleted "${name}".`)];
  }
  if (word && word !== "all")
    throw new InputError('Type "saves", "saves all" or "saves delete NAME".');

  const { named, unfinished } = listSaves(saves, current);
  const shown = word ? unfinished : unfinished.slice(0, BRIEFLY);
  // A save has its name to go by, and a date would keep a transcript from ever matching again.
  const section = (heading: string, games: readonly StoredSave[]) => [
    ...(games.length > 0 ? [message("aside", heading)] : []),
    ...games.map((each) =>
      entry(`${each.name}:`, describeSave(current.world, each, each.isRecord)),
    ),
  ];
  const lines = [...section("Saved games:", named), ...section("Games that you left:", shown)];
  const more = unfinished.length - shown.length;
  if (more > 0) lines.push(message("aside", `"saves all" lists ${more} more.`));
  if (shown.length > 0)
    lines.push(message("aside", 'Type "restore NAME", or "saves delete NAME".'));
  return lines.length > 0 ? lines : [message("aside", "There are no saved games yet.")];
}
