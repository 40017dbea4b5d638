// Which exit some words stand for. Only what is certain counts: an exit's ways and door, the name of
// its room, an item's `leads`, and there being no other exit.
import type { Item } from "../item.ts";
import type { Exit } from "../room.ts";
import { isOpen, leadsOf } from "../rules/scope.ts";
import type { Condition } from "../rules/script.ts";
import { currentRoom } from "../rules/state.ts";
import { type ListedExit, listedExits } from "../rules/surroundings.ts";
import { foldWay, goesTo, isDirection, WAY_SYNONYMS, waysOf } from "../rules/ways.ts";
import { perWorld } from "../rules/world.ts";
import { named, partsOf, partsOfName, VAGUENESS } from "./names.ts";
import { itemsNamed } from "./nouns.ts";
import { isPerson } from "./pronouns.ts";
import type { Scope } from "./scope.ts";
import { plainly, tokenize, type Words } from "./tokens.ts";
import { ARTICLES, EPITHETS, PASSAGES, SURROUNDINGS } from "./vocabulary.ts";

export const exitsOf = ({ world, state }: Scope) => currentRoom(world, state).exits;
const roomName = ({ world }: Scope, key = "") => ({ name: world.map.room(key).displayName });

export function shownExits(scope: Scope): ListedExit[] {
  return scope.once("exits", [], () => listedExits(scope.world, scope.state));
}

export const waysUsed = perWorld(
  ({ map }) => new Set(map.rooms.flatMap(({ exits }) => exits.flatMap(waysOf)).map(foldWay)),
);

/** The direction that `words` are, however put: `N`, `the north`, `northwards`, `upstairs`. */
export function directionIn(words: Words): string | undefined {
  if (words.length > 4) return undefined;
  const way = foldWay(plainly(words.filter(({ word }) => !ARTICLES.has(word))));
  const direction = WAY_SYNONYMS.get(way) ?? way.replace(/(?<=..)(wards?|ern)$/, "");
  return isDirection(direction) ? foldWay(direction) : undefined;
}

/** The way of an exit here that `words` name, as the world spells it. */
export function ownWay(scope: Scope, words: Words): string | undefined {
  return scope.once("way", words, () => {
    const [ways, direction] = [exitsOf(scope).flatMap(waysOf), directionIn(words)];
    return (
      named(words, ways, (name) => ({ name }), VAGUENESS.whole)[0] ??
      ways.find((way) => foldWay(way) === direction) ??
      ways.find((way) => direction && WAY_SYNONYMS.get(foldWay(way)) === direction)
    );
  });
}

export function isWay(scope: Scope, words: Words): boolean {
  return (ownWay(scope, words) ?? directionIn(words)) !== undefined;
}

export function exitsByWay(scope: Scope, words: Words): Exit[] {
  const way = ownWay(scope, words);
  return exitsOf(scope).filter((exit) => way && waysOf(exit).map(foldWay).includes(foldWay(way)));
}

export function exitsGoing(scope: Scope, ...directions: string[]): Exit[] {
  return directions.flatMap((direction) => exitsByWay(scope, tokenize(direction)));
}

function exitsToWholeName(scope: Scope, words: Words): Exit[] {
  const leading = exitsOf(scope).filter(({ to }) => to);
  return named(words, leading, ({ to }) => roomName(scope, to), VAGUENESS.whole);
}

/** Whether `words` are the whole name of a room that an exit here leads to. */
export function isNeighbour(scope: Scope, words: Words): boolean {
  return exitsToWholeName(scope, words).length > 0;
}

/** The exits to the neighbouring rooms that `words` name. Part of a name will do, once it is known. */
export function exitsToRoom(scope: Scope, words: Words): readonly Exit[] {
  return scope.once("room", words, () => {
    const { world, state, past } = scope;
    const whole = exitsToWholeName(scope, words);
    const open = whole.filter((exit) => !exit.hidden || isOpen(world, state, exit));
    if (whole.length > 0) return open.length > 0 ? open : whole.slice(0, 1);

    const visited = () => past.lastVisits.map(({ room }) => room);
    const shown = shownExits(scope).filter(
      ({ destination, to }) => destination ?? visited().includes(to),
    );
    const partly = named(words, shown, ({ to }) => roomName(scope, to));
    if (partly.length === 0 || waysUsed(world).has(directionIn(words) ?? "")) return [];
    // `go hall` does not mean the Great Hall, to a player who knows the Hall.
    if (named(words, visited(), (room) => roomName(scope, room), VAGUENESS.whole)[0]) return [];
    return exitsOf(scope).filter((exit) => partly.some(({ to }) => to === exit.to));
  });
}

/** Whether `words` are the floor, or the room that the player is in. */
export function isHere(scope: Scope, words: Words): boolean {
  const noun = partsOf(words).filter((part) => part !== "this");
  if (SURROUNDINGS.has(noun.join(" ")) || PASSAGES.building.has(noun.join(" "))) return true;
  const isNamed = named(words, [scope.state.room], (room) => roomName(scope, room)).length > 0;
  return isNamed && itemsNamed(scope, words).every(({ fixed }) => fixed);
}

/** The exits that the item is the door of, or says that it `leads` to. */
export function exitsDeclaredBy(scope: Scope, item: Item): Exit[] {
  const target = leadsOf(scope.world, scope.state, item);
  return exitsOf(scope).filter(
    (exit) => exit.door === item.name || (target && goesTo(exit, target)),
  );
}

/** The exits whose `if` tests the item's state, or a flag that opening it sets. */
function exitsOpenedBy(scope: Scope, { name, actions }: Item): Exit[] {
  const isDoor = kindOf(partsOfName(name).at(-1)) === "door";
  const opening = isDoor ? [...actions.values()].flat() : (actions.get("open") ?? []);
  const flags = opening.flatMap(({ set }) => set ?? []);
  const tests = (condition: Condition | undefined): boolean => {
    if (condition?.kind === "flag") return flags.includes(condition.flag);
    if (condition?.kind === "is")
      return condition.item === name && condition.states.includes("open");
    return !!condition && "conditions" in condition && condition.conditions.some(tests);
  };
  return exitsOf(scope).filter((exit) => tests(exit.if));
}

export interface Passage {
  /** The exits that the world says it leads to. */
  readonly declared: readonly Exit[];
  /** Failing those, the exits that its names stand for. A way or a room in the command overrules them. */
  readonly named: readonly Exit[];
  /** What kind of way its noun makes it, if the grammar knows that noun. */
  readonly kind: Kind | undefined;
}

type Kind = keyof typeof PASSAGES;

function kindOf(noun = ""): Kind | undefined {
  return (Object.keys(PASSAGES) as Kind[]).find((kind) => PASSAGES[kind].has(noun));
}

/** Undefined unless `words` are something that a player might go through, up or along. */
export function passageNamed(scope: Scope, words: Words): Passage | undefined {
  return scope.once("passage", words, () => {
    const items = itemsNamed(scope, words).filter(
      (item) => (item.fixed || item.leads) && !isPerson(scope.world, item),
    );
    const names = items.flatMap((item) => [scope.namesOf(item).name, ...item.words]);
    const first = (...signs: (readonly Exit[])[]) => signs.find(({ length }) => length > 0) ?? [];
    const declared = first(
      items.flatMap((item) => exitsDeclaredBy(scope, item)),
      directionIn(words) ? [] : exitsByWay(scope, words),
      items.flatMap((item) => exitsOpenedBy(scope, item)),
    );
    // With no such item, an adjective could mean some other door.
    const parts = partsOf(words).filter((part) => !EPITHETS.has(part));
    const ownNouns = items.map(({ displayName }) => partsOfName(displayName).at(-1));
    const kind = (items[0] ? [parts.at(-1), ...ownNouns] : [parts.join(" ")])
      .map(kindOf)
      .find(Boolean);
    // One Passage may serve many rooms under many names, so only the typed one counts for it.
    const isCertain = kind !== "path" && items.every(({ leads }) => !leads);
    const rooms = isCertain
      ? names.map((name) => tokenize(name.replace(/ (door|gate)$/i, "")))
      : [];
    const named = first(
      exitsToRoom(scope, words),
      rooms.flatMap((room) => exitsToRoom(scope, room)),
    );
    if (items[0] || kind || declared[0]) return { declared, named, kind };
    return named[0] && { declared: named, named, kind };
  });
}

export function isPath(scope: Scope, words: Words): boolean {
  const kind = kindOf(partsOf(words).at(-1));
  return (kind === "stairs" || kind === "path") && passageNamed(scope, words) !== undefined;
}
