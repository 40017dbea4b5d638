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
import { remark } from "./command.ts";
import { named, partsOf, partsOfName, VAGUENESS } from "./names.ts";
import { itemsNamed } from "./nouns.ts";
import { type Match, wordsOf } from "./pattern.ts";
import { isPerson } from "./pronouns.ts";
import { attempt, type Reading } from "./ranking.ts";
import type { Scope } from "./scope.ts";
import { plainly, tokenize, type Words } from "./tokens.ts";
import { ARTICLES, EPITHETS, PASSAGES, SURROUNDINGS } from "./vocabulary.ts";

const exitsOf = ({ world, state }: Scope) => currentRoom(world, state).exits;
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
function ownWay(scope: Scope, words: Words): string | undefined {
  return scope.once("way", words, () => {
    const [ways, direction] = [exitsOf(scope).flatMap(waysOf), directionIn(words)];
    return (
      ways.find((way) => foldWay(way) === foldWay(plainly(words))) ??
      named(words, ways, (name) => ({ name }), VAGUENESS.whole)[0] ??
      ways.find((way) => foldWay(way) === direction) ??
      ways.find((way) => direction && WAY_SYNONYMS.get(foldWay(way)) === direction)
    );
  });
}

export function isWay(scope: Scope, words: Words): boolean {
  return (ownWay(scope, words) ?? directionIn(words)) !== undefined;
}

function exitsByWay(scope: Scope, words: Words): Exit[] {
  const way = ownWay(scope, words);
  return exitsOf(scope).filter((exit) => way && waysOf(exit).map(foldWay).includes(foldWay(way)));
}

/** The exits to the neighbouring rooms that `words` name. Part of a name will do, once it is known. */
export function exitsToRoom(scope: Scope, words: Words): readonly Exit[] {
  return scope.once("room", words, () => {
    const { world, state, past } = scope;
    const leading = exitsOf(scope).filter(({ to }) => to);
    const whole = named(words, leading, ({ to }) => roomName(scope, to), VAGUENESS.whole);
    const open = whole.filter((exit) => !exit.hidden || isOpen(world, state, exit));
    if (whole.length > 0) return open.length > 0 ? open : whole.slice(0, 1);

    const isVisited = (to: string) => past.lastVisits.some(({ room }) => room === to);
    const shown = shownExits(scope).filter(({ destination, to }) => destination ?? isVisited(to));
    const partly = named(words, shown, ({ to }) => roomName(scope, to));
    // `go hall` does not mean the Great Hall, to a player who knows the Hall.
    const isElsewhere = () =>
      waysUsed(world).has(directionIn(words) ?? "") ||
      named(words, past.lastVisits, ({ room }) => roomName(scope, room), VAGUENESS.whole).length >
        0;
    if (partly.length === 0 || isElsewhere()) return [];
    return leading.filter((exit) => partly.some(({ to }) => to === exit.to));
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

interface Passage {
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
    const nouns = items[0]
      ? [parts, ...items.map(({ displayName }) => partsOfName(displayName))].map((all) =>
          all.at(-1),
        )
      : [parts.join(" ")];
    const kind = nouns.map(kindOf).find(Boolean);
    // One Passage may serve many rooms under many names, so only the typed one counts for it.
    const isCertain = kind !== "path" && items.every(({ leads }) => !leads);
    const byNames = isCertain
      ? names.flatMap((name) => exitsToRoom(scope, tokenize(name.replace(/ (door|gate)$/i, ""))))
      : [];
    const named = first(exitsToRoom(scope, words), byNames);
    if (items[0] || kind || declared[0]) return { declared, named, kind };
    return named[0] && { declared: named, named, kind };
  });
}

export function isPath(scope: Scope, words: Words): boolean {
  const kind = kindOf(partsOf(words).at(-1));
  return (kind === "stairs" || kind === "path") && passageNamed(scope, words) !== undefined;
}

export function whichWay({ world }: Scope): Reading {
  // A strict world would take the next line for a room, whatever it says.
  const command = world.strict
    ? remark('Say which way to go. "exits" lists them.')
    : ({ kind: "where" } as const);
  return { command, fit: "futile", preference: -1 };
}

/** One reading for each of `exits`. The action names the room if the player did, or else the way. */
export function leavingBy(scope: Scope, exits: readonly Exit[], byRoom = false): Reading[] {
  const { world, state } = scope;
  return exits.flatMap((exit) => {
    const way = waysOf(exit).find((each) => world.map.exitsToward(state.room, each).includes(exit));
    const to = byRoom ? (exit.to ?? way) : (way ?? exit.to);
    // Rooms that share a name, as in a maze, are offered by their ways.
    const shown = shownExits(scope).find((each) => each.to === exit.to)?.destination;
    const isShared = shownExits(scope).some(
      (each) => each.destination === shown && each.to !== exit.to,
    );
    const name = shown && !isShared ? shown : (way ?? shown ?? "");
    const picks = [{ name, words: waysOf(exit), key: exit.to ?? name }];
    return to === undefined ? [] : attempt(scope, { kind: "go", to }, { picks });
  });
}

function onlyExit(scope: Scope): Reading[] {
  const rooms = new Set(shownExits(scope).map(({ to }) => to));
  if (rooms.size !== 1) return [whichWay(scope)];
  return leavingBy(
    scope,
    exitsOf(scope).filter(({ to = "" }) => rooms.has(to)),
    true,
  );
}

function byWayAlone(scope: Scope, words: Words): Reading[] {
  const to = ownWay(scope, words);
  if (to !== undefined) return [attempt(scope, { kind: "go", to })];
  const direction = directionIn(words) ?? "";
  const usesWays = shownExits(scope).some(({ way }) => way);
  if (scope.world.strict && !usesWays) return [];
  if (direction === "out") return onlyExit(scope);
  return [direction === "in" ? whichWay(scope) : attempt(scope, { kind: "go", to: direction })];
}

/** Where a passage leads, if the command names no way or room. */
function through(scope: Scope, { declared, named, kind }: Passage): Reading[] {
  const going = (...ways: string[]) => ways.flatMap((way) => exitsByWay(scope, tokenize(way)));
  const usual = {
    stairs: going("up", "down"),
    ladder: going("up", "down"),
    building: going("in"),
    door: going("in", "out"),
    path: [],
  };
  const exits = [declared, named, kind ? usual[kind] : []].find(({ length }) => length > 0);
  if (exits) return leavingBy(scope, exits);
  if (kind === "door" || kind === "path") return onlyExit(scope);
  return kind ? [whichWay(scope)] : [];
}

const goesUpOrDown = (exit: Exit) => waysOf(exit).some((way) => /^(up|down)$/.test(foldWay(way)));

/** Each way, room and passage that the command names must agree on the exit. */
export function going(scope: Scope, match: Match): Reading[] {
  const ways = match.slots.flatMap(([slot, words]) => (slot === "WAY" ? [words] : []));
  const [room, noun] = [wordsOf(match, "ROOM"), wordsOf(match, "PASSAGE", "PATH")];
  if (match.slots.length === 1 && ways[0]) return byWayAlone(scope, ways[0]);
  // `enter the church` takes the church that `leads` somewhere, and not the exit to Church Lane.
  const vagueness =
    room &&
    named(room, exitsToRoom(scope, room), ({ to }) => roomName(scope, to), VAGUENESS.whole)[0] ===
      undefined
      ? VAGUENESS.part
      : 0;
  const passage = noun && passageNamed(scope, noun);
  const isInOrOut = (way: Words) => /^(in|out)$/.test(directionIn(way) ?? "");
  // In `get in the bed`, "in" is no way.
  if (passage && !passage.kind && !passage.declared[0] && ways.some(isInOrOut)) return [];

  // Where no exit goes up, `up the lane` only means along it. It never means down.
  const isIdle = (way: Words) => !ownWay(scope, way) && /^(up|down|in|out)$/.test(plainly(way));
  const signs = [
    ...ways.filter((way) => !isIdle(way)).map((way) => exitsByWay(scope, way)),
    ...(room ? [exitsToRoom(scope, room)] : []),
  ];
  const isLevel = ways.some((way) => isIdle(way) && !isInOrOut(way));
  if (signs.length === 0 && passage && !isLevel) {
    // A building is entered from here, so there is no getting out of it.
    const isLeaving = ways.some((way) => plainly(way) === "out");
    const leadsIn =
      passage.kind === "building" || passage.declared.some((exit) => goesTo(exit, "in"));
    return isLeaving && leadsIn ? [] : through(scope, passage);
  }
  if (passage?.declared[0] || signs.length === 0) {
    signs.push((passage?.declared[0] ? passage.declared : passage?.named) ?? []);
  }
  const exits = exitsOf(scope).filter(
    (exit) => signs.every((sign) => sign.includes(exit)) && !(isLevel && goesUpOrDown(exit)),
  );
  if (exits.length > 0)
    return leavingBy(scope, exits, ways.length === 0 && !passage).map((each) => ({
      ...each,
      vagueness,
    }));
  return [{ ...whichWay(scope), preference: 1 }];
}

/** `exit` or `leave the hut`. In a strict world a bare one always asks, and a name is where to go. */
export function leaving(scope: Scope, place: Words | undefined): Reading[] {
  const { world } = scope;
  const asking: Reading = { command: { kind: "where" }, fit: "hindered" };
  if (place && exitsToRoom(scope, place).length > 0 && partsOf(place).join() !== "room") return [];
  if (world.strict && place && world.map.find(plainly(place))) return [];
  if (world.strict && !place) return [asking];
  const out = byWayAlone(scope, tokenize("out")).filter(({ trial }) => trial);
  return out.length > 0 ? out : [asking];
}
