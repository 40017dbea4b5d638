// Where a command wants to go: by an exit's room or way, or through a door or a building.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import { exitsLine } from "../play/descriptions.ts";
import { describeRoom, type ListedExit, listedExits, theOrThat } from "../play/surroundings.ts";
import type { Exit } from "../room.ts";
import { RoomNotFoundError } from "../room-not-found-error.ts";
import { isOpen } from "../rules/scope.ts";
import type { Condition } from "../rules/script.ts";
import { currentRoom, type State } from "../rules/state.ts";
import { foldWay, isDirection, WAY_SYNONYMS, waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import { perWorld } from "../rules/world.ts";
import { act, askWhat, type Command, futile, isFruitful, oneOf, remark } from "./command.ts";
import { isCharacter } from "./pronouns.ts";
import {
  isInDescription,
  itemsMeant,
  mentions,
  named,
  partlyNamed,
  placeLabel,
  type Scope,
  whollyNamed,
} from "./scope.ts";
import { suggestName } from "./suggestions.ts";
import {
  ARTICLES,
  asTyped,
  isBlank,
  plainly,
  tokenize,
  type Words,
  withoutMarks,
  withoutPreposition,
  wordAt,
} from "./tokens.ts";
import { goBack, knownRooms, knownRoomsNamed, travel } from "./travel.ts";

const waysUsed = perWorld(
  ({ map }) => new Set(map.rooms.flatMap(({ exits }) => exits.flatMap(waysOf)).map(foldWay)),
);

const exitsHere = ({ world, state }: Scope) => listedExits(world, state);
const goesBy = (exit: Exit, way: string) => waysOf(exit).some((each) => foldWay(each) === way);
const go = (to: string) => act({ kind: "go", to });

/** The exits that the rules would try for a move to `target`. */
export function exitsToward(world: World, state: State, target: string): Exit[] {
  try {
    return world.map.exitsToward(state.room, target);
  } catch (error) {
    if (error instanceof RoomNotFoundError) return [];
    throw error;
  }
}

/** Rooms that share a name, as in a maze, are offered by their ways. */
function goToOneOf({ world }: Scope, exits: readonly Exit[]): Command | undefined {
  const byRoom = new Map(
    exits.flatMap((exit) => (exit.to ? [[world.map.room(exit.to), exit] as const] : [])),
  );
  const rooms = [...byRoom.keys()];
  const choices = [...byRoom].map(([room, exit]) => {
    const { name: to, displayName } = room;
    const isShared = rooms.some((other) => other !== room && other.displayName === displayName);
    const isSecret = "destination" in exit && exit.destination === undefined;
    return { to, name: isShared || isSecret ? (exit.way ?? displayName) : displayName };
  });
  return choices.length > 0 ? oneOf(choices, ({ to }) => go(to)) : undefined;
}

function goByOneOf(ways: readonly string[]): Command | undefined {
  const choices = [...new Set(ways)].map((name) => ({ name }));
  return choices.length > 0 ? oneOf(choices, ({ name }) => go(name)) : undefined;
}

function wayIn(words: Words): string {
  return foldWay(asTyped(withoutMarks(words)));
}

/** The direction that `words` are, however put: `N`, `the north`, `northwards`, `upstairs`. */
export function directionIn(words: Words): string | undefined {
  const way = wayIn(ARTICLES.has(wordAt(words, 0)) ? words.slice(1) : words);
  const direction = WAY_SYNONYMS.get(way) ?? way.replace(/(?<=..)wards?$/, "");
  return isDirection(direction) ? foldWay(direction) : undefined;
}

/** Leaves by the exit whose room or way is the whole of `words`. */
export function goByWholeName(scope: Scope, words: Words): Command | undefined {
  const { world, state } = scope;
  const { exits } = currentRoom(world, state);
  const label = ({ to }: Exit) => placeLabel(world.map.room(to ?? "").displayName);
  const leading = exits.filter(({ to }) => to);
  const toRooms = whollyNamed(words, leading, label);
  const listed = toRooms.filter((exit) => !exit.hidden || isOpen(world, state, exit));
  const ways = exits.flatMap(waysOf);
  return (
    goToOneOf(scope, listed.length > 0 ? listed : toRooms.slice(0, 1)) ??
    goByOneOf(ways.filter((way) => foldWay(way) === wayIn(words)).slice(0, 1)) ??
    goByOneOf(whollyNamed(words, ways, placeLabel))
  );
}

/** An exit whose way is `inside` also goes `in`. */
export function goByDirection(
  { world, state }: Scope,
  direction: string | undefined,
): Command | undefined {
  const ways = currentRoom(world, state).exits.flatMap(waysOf);
  const exact = ways.filter((way) => foldWay(way) === direction);
  const alike = ways.filter((way) => direction && WAY_SYNONYMS.get(foldWay(way)) === direction);
  return goByOneOf([...exact, ...alike].slice(0, 1));
}

/** Whether `words` are the whole name of a visited room, or a direction that this world uses. */
function namesSomewhereElse({ world, history }: Scope, words: Words): boolean {
  const { name } = placeLabel(asTyped(words));
  const visited = world.map.rooms.filter((room) => history?.hasVisited(room.name));
  if (visited.some(({ displayName }) => placeLabel(displayName).name === name)) return true;
  return isDirection(wayIn(words)) && waysUsed(world).has(wayIn(words));
}

function goByPartOfName(scope: Scope, words: Words): Command | undefined {
  const exits = namesSomewhereElse(scope, words) ? [] : exitsHere(scope);
  const label = ({ destination = "" }: ListedExit) => placeLabel(destination);
  // On a second try, `phone box` will do for the Telephone Box.
  const isEnding = (exit: ListedExit) =>
    scope.isLenient && words.length > 1 && label(exit).name.endsWith(plainly(words));
  return (
    goToOneOf(scope, partlyNamed(words, exits, label)) ??
    goToOneOf(scope, exits.filter(isEnding)) ??
    goByDirection(scope, directionIn(words))
  );
}

function goByName(scope: Scope, words: Words): Command | undefined {
  const place = withoutPreposition(words);
  return goByWholeName(scope, words) ?? goByWholeName(scope, place) ?? goByPartOfName(scope, place);
}

/** `in` or `out`, where no exit goes by that word: the only exit leads out, or else the player is asked. */
function goInOrOut(scope: Scope, direction: string | undefined): Command | undefined {
  const exits = exitsHere(scope);
  if (!["in", "out"].includes(direction ?? "") || !exits.some(({ way }) => way)) return undefined;
  const isDeadEnd = new Set(exits.map(({ to }) => to)).size === 1;
  if (direction === "out") return goToOneOf(scope, exits);
  const rooms = exits.filter(({ destination = "" }) => /room$/i.test(destination));
  const likeliest = [exitsThrough(scope, tokenize("door")), rooms, exits].find((each) => each[0]);
  return isDeadEnd ? undefined : goToOneOf(scope, likeliest ?? []);
}

/** `the path west`. */
function goAlong(scope: Scope, words: Words): Command | undefined {
  const route = words.slice(0, -1);
  const isAlong = PASSAGE.test(plainly(route)) || itemsMeant(scope, route).some(isPassage);
  return isAlong ? goByDirection(scope, directionIn(words.slice(-1))) : undefined;
}

/** `up the stairs`, `north to the green`, `the north passage`. */
function goByDirectionAndName(scope: Scope, typed: Words): Command | undefined {
  const words = ARTICLES.has(wordAt(typed, 0)) ? typed.slice(1) : typed;
  const [direction, rest] = [directionIn(words.slice(0, 1)), withoutPreposition(words.slice(1))];
  if (!direction || isBlank(rest)) return undefined;
  // In `wade in the stream`, "in" is only a preposition.
  if (direction === "in" && itemsMeant(scope, rest)[0] && !ENTRANCE.test(plainly(rest))) {
    return goByName(scope, rest);
  }
  const isHere =
    itemsMeant(scope, rest)[0] || isInDescription(scope, rest) || PASSAGE.test(plainly(rest));
  return (isHere ? goByDirection(scope, direction) : undefined) ?? goByName(scope, rest);
}

const ENTRANCE =
  /\b(building|house|hut|shed|cottage|cabin|cave|door|doorway|gate|window|entrance)\b/i;
const INDOORS =
  /^(the |this )?(here|room|building|house|hut|cottage|cave|church|inn|pub|school|shop)$/;
const STAIRS = /\b(stairs?|staircase|stairway|steps|ladder)$/;
const ROUTE =
  /\b(stairs?|staircase|stairway|steps|path|footpath|road|lane|track|trail|bridge|passage|tunnel|crawl|corridor|canyon|opening)$/;
const PASSAGE = new RegExp(`${ROUTE.source}|\\b(ladder|stream|streambed|door|gate)$`);

const isPassage = ({ displayName }: Item) => PASSAGE.test(displayName.toLowerCase());

function flagsIn(condition: Condition | undefined): string[] {
  if (condition?.kind === "flag") return [condition.flag];
  if (condition?.kind === "not") return flagsIn(condition.condition);
  return condition && "conditions" in condition ? condition.conditions.flatMap(flagsIn) : [];
}

/** Whether `item` opens or shuts `exit`, as a format 1 door does: it sets a flag that the exit needs. */
function guards(item: Item, exit: Exit): boolean {
  const flags = [...item.actions.values()].flat().flatMap(({ set }) => set ?? []);
  return flagsIn(exit.if).some((flag) => flags.includes(flag));
}

/** The exits whose ways some prose names: "The door is west." */
function exitsNamedIn(scope: Scope, texts: readonly string[]): ListedExit[] {
  const words = texts.flatMap((text) => tokenize(text));
  // "In" and "out" are too common in prose to be taken for ways.
  const ways = words
    .map(({ word }) => foldWay(word))
    .filter((way) => way !== "in" && way !== "out");
  return exitsHere(scope).filter((exit) => ways.some((way) => goesBy(exit, way)));
}

/** The exits that a door, a building or a stair might stand for, by the surest sign that finds any. */
function exitsThrough(scope: Scope, noun: Words): readonly Exit[] {
  const { world, state } = scope;
  const phrase = plainly(noun.filter(({ word }) => !ARTICLES.has(word)));
  const items = itemsMeant(scope, noun).filter((item) => item.fixed && !isCharacter(world, item));
  const hasItem = (text = "") => items.some((item) => mentions(text, item));
  const isThere = items.length > 0 || isInDescription(scope, noun);
  const isWayThrough =
    !world.strict || items.length > 0 || ENTRANCE.test(phrase) || PASSAGE.test(phrase);
  const prose = describeRoom(world, state).split(/[.,;:!?]| and /);
  const clauses = prose.filter(
    (clause) => isWayThrough && ` ${plainly(tokenize(clause))} `.includes(` ${phrase} `),
  );
  const onOpening = items
    .flatMap(({ actions }) => actions.get("open") ?? [])
    .map(({ say = "" }) => say);
  const exits = exitsHere(scope);
  const going = (...ways: string[]) =>
    exits.filter((exit) => ways.some((way) => goesBy(exit, way)));
  const signs = [
    currentRoom(world, state).exits.filter(({ door }) => items.some(({ name }) => name === door)),
    isThere && /\b(pit|shaft)$/.test(phrase) ? going("down") : [],
    exitsNamedIn(scope, clauses),
    exits.filter((exit) => items.some((item) => guards(item, exit))),
    // A hut that is also called "house" leads to the Well House.
    exits.filter(({ destination }) => hasItem(destination)),
    exits.filter((exit) => hasItem(exit.else)),
    exitsNamedIn(scope, onOpening),
    isThere && ENTRANCE.test(phrase) ? going("in") : [],
    isThere && /(door|doorway|window)$/.test(phrase) ? going("out") : [],
    STAIRS.test(phrase) ? going("up", "down") : [],
    // The description may call it by another of its names.
    items.some(isPassage) ? exitsNamedIn(scope, prose.filter(hasItem)) : [],
  ];
  return signs.find(({ length }) => length > 0) ?? [];
}

/** A place that is no exit. Format 2 walks there if it can; format 1 refuses, and says what works. */
function goFurther(scope: Scope, words: Words): Command {
  const { world, state } = scope;
  const typed = asTyped(words);
  // The rules would accept a room's key, which the player may not have been shown. In quotation
  // marks, it matches no exit.
  const to = exitsToward(world, state, typed).length > 0 && !world.strict ? quoted(typed) : typed;
  const refused = (advice: string) => futile({ kind: "go", to }, advice);
  const direction = directionIn(words);
  if (direction)
    return go(exitsHere(scope).some(({ way }) => way) && !isDirection(typed) ? direction : to);
  if (plainly(words) === "back") {
    return !world.strict ? goBack(scope) : refused('Type "back" to return the way you came.');
  }
  const rooms = knownRoomsNamed(scope, words);
  const [item] = rooms.some(({ name }) => name !== state.room) ? [] : itemsMeant(scope, words);
  if (item) {
    const advice = `You can reach ${theOrThat(world, state, item)} from where you are.`;
    return !world.strict ? remark(advice) : refused(advice);
  }
  const journey = travel(scope, words);
  if (journey && !world.strict) return journey;
  if (journey && isFruitful(journey)) return refused(`Type "travel ${typed}" to walk there.`);
  // To refuse `go west twice` as a wrong way would deny an exit that is there.
  const way = words.slice(0, 1);
  if (!world.strict && goByDirection(scope, directionIn(way)))
    return remark(`I understand only as far as ${quoted(`go ${asTyped(way)}`)}.`);
  const names = exitsHere(scope).flatMap(({ destination }) => destination ?? []);
  const isUnseen = !world.strict && !isInDescription(scope, words);
  return refused(
    suggestName(words, names) ||
      (isUnseen ? `You have found no ${quoted(typed.replace(/^the /i, ""))} yet.` : ""),
  );
}

/** In format 2, `sneak past the dog` tries an exit that the dog blocks, whose refusal says why not. */
function goPastObstacle(scope: Scope, words: Words): Command | undefined {
  const { world, state } = scope;
  const isPassing = /^(past|around|by|in|into|through|under|over)$/.test(wordAt(words, 0));
  const items = !world.strict && isPassing ? itemsMeant(scope, words.slice(1)) : [];
  const blocked = currentRoom(world, state).exits.find(
    (exit) =>
      !exit.hidden &&
      !(exit.to && isOpen(world, state, exit)) &&
      items.some((item) => item.fixed && mentions(exit.else ?? "", item)),
  );
  const way = blocked?.way ?? blocked?.to;
  return way ? go(way) : undefined;
}

export function whichWay({ world, state }: Scope): Command {
  return remark(`Say which way to go. ${exitsLine(world, state).text}`);
}

/** What follows `go`, or answers "Where to?". */
export function parseGo(scope: Scope, words: Words): Command {
  const place = withoutPreposition(words);
  const isElsewhere = namesSomewhereElse(scope, place) || directionIn(place);
  const isBackTo = wordAt(words, 0) === "back" && !isBlank(words.slice(1));
  return (
    goByName(scope, words) ??
    (isBlank(words) ? { kind: "where" } : undefined) ??
    (isBackTo ? parseGo(scope, words.slice(1)) : undefined) ??
    goInOrOut(scope, directionIn(words)) ??
    goByDirectionAndName(scope, words) ??
    goAlong(scope, words) ??
    goPastObstacle(scope, words) ??
    (isElsewhere ? undefined : goToOneOf(scope, exitsThrough(scope, place))) ??
    (!scope.world.strict && wordAt(words, 0) === "past" ? whichWay(scope) : undefined) ??
    goFurther(scope, place)
  );
}

/** What follows `enter`. A thing that leads nowhere is not taken for a wrong room. */
export function parseEnter(scope: Scope, words: Words): Command {
  const inward = isBlank(words) && !scope.world.strict ? goByDirection(scope, "in") : undefined;
  const move = inward ?? parseGo(scope, words);
  const blocked = isFruitful(move)
    ? undefined
    : goPastObstacle(scope, [...tokenize("into"), ...words]);
  if (blocked) return blocked;
  const [item] = isFruitful(move) ? [] : itemsMeant(scope, withoutPreposition(words));
  return item?.fixed
    ? remark(
        `You can't go into ${theOrThat(scope.world, scope.state, item)}. ${exitsLine(scope.world, scope.state).text}`,
      )
    : move;
}

/** What follows a verb such as `climb` or `follow`, if it is a way to go rather than a thing. */
export function parsePassing(scope: Scope, words: Words): Command | undefined {
  const isWay =
    directionIn(words.slice(0, 1)) ||
    wordAt(words, 0) === "back" ||
    /^(through|into|across|over|past|to|towards?)$/.test(wordAt(words, 0));
  const namesPassage =
    PASSAGE.test(plainly(words)) ||
    goAlong(scope, words) ||
    itemsMeant(scope, words).some(isPassage);
  if (!isWay && !namesPassage) return undefined;
  const move = parseGo(scope, words);
  return isFruitful(move) ? move : whichWay(scope);
}

/** In format 2, `take the stairs` is a move, unless they are something that can be taken. */
export function parseTakingWay(scope: Scope, words: Words): Command | undefined {
  const items = !scope.world.strict && ROUTE.test(plainly(words)) ? itemsMeant(scope, words) : [];
  const isScenery = items[0] && items.every(({ fixed, actions }) => fixed && !actions.has("take"));
  const move = isScenery ? parseGo(scope, words) : undefined;
  return move && isFruitful(move) ? move : undefined;
}

/** `get out` and `leave the hut`, or `leave the lamp`. */
export function parseLeave(scope: Scope, words: Words): Command | undefined {
  const { world, state } = scope;
  const carried = itemsMeant(scope, words).filter(({ name }) => state.inventory.has(name));
  if (carried.length > 0)
    return !world.strict
      ? oneOf(carried, ({ name }) => act({ kind: "drop", item: name }))
      : undefined;
  // In format 1, `exit study` asks to go to the Study, even from the Study.
  if (world.strict && world.map.find(asTyped(words))) return undefined;
  const isHere = named(words, [currentRoom(world, state).displayName], placeLabel).length > 0;
  if (!isBlank(words) && !isHere && !INDOORS.test(plainly(words))) return undefined;
  return goByDirection(scope, "out") ?? goInOrOut(scope, "out");
}

function unknownPlace(scope: Scope, words: Words): Command {
  const names = knownRooms(scope).map(({ displayName }) => displayName);
  const advice = suggestName(words, names) || ' Type "map" to see where you have been.';
  return remark(`You know of no place called ${quoted(asTyped(words))}.${advice}`);
}

/** What follows `travel`. */
export function parseTravel(scope: Scope, words: Words): Command {
  if (isBlank(words)) return askWhat("Where do you want to go?", "travel");
  const place = withoutPreposition(wordAt(words, 0) === "back" ? words.slice(1) : words);
  if (directionIn(place)) return parseGo(scope, place);
  return travel(scope, words) ?? travel(scope, place) ?? unknownPlace(scope, place);
}

/** A line with no verb is a move if it names a place that the player can know of. */
export function parseBarePlace(scope: Scope, words: Words): Command | undefined {
  const direction = directionIn(words);
  const isElsewhere = namesSomewhereElse(scope, words) || (direction && !scope.world.strict);
  return (
    goByPartOfName(scope, words) ??
    goByDirectionAndName(scope, words) ??
    goInOrOut(scope, direction) ??
    (isElsewhere ? goFurther(scope, words) : undefined) ??
    (direction ? remark('No way leads there. Type "exits" to see where you can go.') : undefined)
  );
}
