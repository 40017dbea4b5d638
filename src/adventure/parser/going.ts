// The readings of commands that move the player.
import { quoted } from "../../common/text.ts";
import type { Exit } from "../room.ts";
import { theOrThat } from "../rules/surroundings.ts";
import { goesTo, waysOf } from "../rules/ways.ts";
import { act, remark } from "./command.ts";
import { partsOf, VAGUENESS } from "./names.ts";
import { candidatesFor, itemsNamed } from "./nouns.ts";
import { wordsOf } from "./pattern.ts";
import {
  directionIn,
  exitsByWay,
  exitsDeclaredBy,
  exitsGoing,
  exitsOf,
  exitsToRoom,
  isNeighbour,
  ownWay,
  type Passage,
  passageNamed,
  shownExits,
  waysUsed,
} from "./places.ts";
import { isApt, LOOSENESS, loosely, PREFERENCE } from "./ranking.ts";
import { attempt, type Clause, type Reading, saying } from "./reading.ts";
import type { Scope } from "./scope.ts";
import { suggestPlace } from "./suggestions.ts";
import { asTyped, plainly, tokenize, type Words, wordAt } from "./tokens.ts";
import { knownRoomsNamed, travelling, travellingTo } from "./travel.ts";
import { isVerb } from "./verbs.ts";

export const WHERE_TO: Reading = { command: { kind: "where" }, fit: "hindered" };

function whichWay({ world }: Scope): Reading {
  // A strict world would take the next line for a room, whatever it says.
  const command = world.strict
    ? remark('Say which way to go. "exits" lists them.')
    : WHERE_TO.command;
  return { command, fit: "futile", preference: PREFERENCE.question };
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

function byOnlyExit(scope: Scope): Reading[] {
  const rooms = new Set(shownExits(scope).map(({ to }) => to));
  const exits = exitsOf(scope).filter(({ to = "" }) => rooms.has(to));
  return rooms.size === 1 ? leavingBy(scope, exits, true) : [whichWay(scope)];
}

function byWay(scope: Scope, words: Words): Reading[] {
  const to = ownWay(scope, words);
  if (to !== undefined) return [attempt(scope, { kind: "go", to })];
  const direction = directionIn(words) ?? "";
  if (scope.world.strict && !shownExits(scope).some(({ way }) => way)) return [];
  if (direction === "out") return byOnlyExit(scope);
  return [direction === "in" ? whichWay(scope) : attempt(scope, { kind: "go", to: direction })];
}

/** Part of a name is vague, so `enter church` prefers a church that `leads` in to Church Lane. */
function vaguenessOfRoom(scope: Scope, room: Words | undefined): number {
  return room && !isNeighbour(scope, room) ? VAGUENESS.part : VAGUENESS.exact;
}

/** The ways that each kind of passage goes, where the world says nothing of it. */
const USUAL_WAYS = {
  stairs: ["up", "down"],
  ladder: ["up", "down"],
  building: ["in"],
  door: ["in", "out"],
  path: [],
};

function byPassage(scope: Scope, { declared, named, kind }: Passage): Reading[] {
  const usual = kind ? exitsGoing(scope, ...USUAL_WAYS[kind]) : [];
  const exits = [declared, named, usual].find(({ length }) => length > 0);
  if (exits) return leavingBy(scope, exits);
  if (kind === "door" || kind === "path") return byOnlyExit(scope);
  return kind ? [whichWay(scope)] : [];
}

const isInOrOut = (way: Words) => ["in", "out"].includes(directionIn(way) ?? "");

/** Each way, room and passage that the command names must agree on the exit. */
export function going({ scope, match }: Clause): Reading[] {
  const ways = match.slots.flatMap(([slot, words]) => (slot === "WAY" ? [words] : []));
  if (match.slots.length === 1 && ways[0]) return byWay(scope, ways[0]);
  const [room, noun] = [wordsOf(match, "ROOM"), wordsOf(match, "PASSAGE", "PATH")];
  const passage = noun && passageNamed(scope, noun);
  // In `get in the bed`, "in" is no way.
  if (passage && !passage.kind && !passage.declared[0] && ways.some(isInOrOut)) return [];

  // Where no exit goes up, `up the lane` only means along it. It never means down.
  const idle = ways.filter(
    (way) => !ownWay(scope, way) && ["up", "down", "in", "out"].includes(plainly(way)),
  );
  const barred = idle.every(isInOrOut) ? undefined : exitsGoing(scope, "up", "down");
  const signs: (readonly Exit[])[] = ways
    .filter((way) => !idle.includes(way))
    .map((way) => exitsByWay(scope, way));
  if (room) signs.push(exitsToRoom(scope, room));

  if (passage && signs.length === 0 && !barred) {
    // A building is entered from here, so there is no getting out of it.
    const leadsIn =
      passage.kind === "building" || passage.declared.some((exit) => goesTo(exit, "in"));
    return leadsIn && idle.map(plainly).includes("out") ? [] : byPassage(scope, passage);
  }
  if (passage?.declared[0]) signs.push(passage.declared);
  else if (signs.length === 0) signs.push(passage?.named ?? []);
  const exits = exitsOf(scope).filter(
    (exit) => signs.every((sign) => sign.includes(exit)) && !barred?.includes(exit),
  );
  if (exits.length === 0) return [{ ...whichWay(scope), preference: PREFERENCE.inferred }];
  const vagueness = vaguenessOfRoom(scope, room);
  return leavingBy(scope, exits, ways.length === 0 && !passage).map((each) => ({
    ...each,
    vagueness,
  }));
}

/** `north along the river`: words that name nothing do not overrule a direction. */
export function heading({ scope, match }: Clause): Reading[] {
  const way = wordsOf(match, "WAY") ?? [];
  return isInOrOut(way) ? [] : byWay(scope, way).filter(isApt);
}

/** `exit` or `leave the hut`. In a strict world a bare one always asks, and a name is where to go. */
export function leaving({ scope, match }: Clause): Reading[] {
  const { world } = scope;
  const place = wordsOf(match, "HERE");
  if (place && exitsToRoom(scope, place).length > 0 && partsOf(place).join() !== "room") return [];
  if (world.strict && !place) return [WHERE_TO];
  if (world.strict && place && world.map.find(plainly(place))) return [];
  const out = byWay(scope, tokenize("out")).filter(({ trial }) => trial);
  return out.length > 0 ? out : [WHERE_TO];
}

/** The room that the player was in before this one, or this one if there was none. */
function previousRoom({ state, past }: Scope): string {
  const roomAfter = (count: number) => past.states.at(count)?.room ?? state.room;
  let count = state.count;
  while (count > 0 && roomAfter(count) === state.room) count--;
  return roomAfter(count);
}

/** `keep going`: the same way as the last move, or else by the only exit that does not lead back. */
export function goingOnward({ scope }: Clause): Reading[] {
  const from = previousRoom(scope);
  const lastWay = scope.world.map.room(from).exits.find(({ to }) => to === scope.state.room)?.way;
  const ahead = shownExits(scope).filter(({ to }) => to !== from);
  const straight = ahead.filter(({ way }) => way && way === lastWay);
  const [exit, other] = straight.length > 0 ? straight : ahead;
  return [exit && !other ? attempt(scope, { kind: "go", to: exit.to }) : whichWay(scope)];
}

export function goingBack({ scope, words }: Clause): Reading[] {
  // A strict world takes whatever follows these for the name of a room.
  if (scope.world.strict && ["go", "exit", "leave"].includes(wordAt(words, 0)) && !words[2])
    return [];
  const to = previousRoom(scope);
  if (to === scope.state.room) return [saying("You haven't been anywhere else yet.", "hindered")];
  if (shownExits(scope).some((exit) => exit.to === to)) return [attempt(scope, { kind: "go", to })];
  return [saying("No exit leads back the way you came.", "hindered")];
}

export function unknownPlace(scope: Scope, words: Words): Reading {
  const advice = suggestPlace(scope, words) || ' Type "exits" or "map" to see where you can go.';
  const text = `You know of no place called ${quoted(asTyped(words))}.${advice}`;
  return { ...saying(text, "unknown"), vagueness: words.length };
}

/** In a strict world, a place that is no exit is left for the rules to refuse. */
function refusedMove(scope: Scope, words: Words): Reading {
  const typed = asTyped(words);
  const hasRoute = travelling(scope, words).some(({ command }) => command.kind === "act");
  let advice = hasRoute ? `Type "travel ${typed}" to walk there.` : suggestPlace(scope, words);
  if (plainly(words) === "back") advice = 'Type "back" to return the way you came.';
  // The rules would accept a room's key, which the player may never have been shown.
  const isKey = scope.tryOut({ kind: "go", to: typed }).fit !== "futile";
  const command = act({ kind: "go", to: isKey ? quoted(typed) : typed }, advice);
  return { command, fit: "unknown", vagueness: words.length };
}

/** `go` to something that is no neighbouring room: a thing, a distant room, or nothing known. */
export function goingElsewhere({ scope, match, words, text }: Clause): Reading[] {
  const { world, state } = scope;
  const { preposition = "" } = match;
  if (text.length === 0) return [{ ...whichWay(scope), fit: "unknown", vagueness: words.length }];
  if (world.strict) return [refusedMove(scope, text)];
  // `leave the church` must not walk there.
  if (["exit", "leave"].includes(wordAt(words, 0)) && !preposition) {
    return [{ ...whichWay(scope), fit: "unknown", vagueness: text.length }];
  }
  const [item] = knownRoomsNamed(scope, text, VAGUENESS.whole)[0] ? [] : itemsNamed(scope, text);
  if (!item) {
    const journeys = ["", "to", "in"].includes(preposition) ? travelling(scope, text) : [];
    return [...loosely(journeys, LOOSENESS.paraphrase), unknownPlace(scope, text)];
  }
  const thing = theOrThat(world, state, item);
  const reply = (text: string) => ({
    ...saying(text, "futile", item),
    preference: PREFERENCE.inferred,
  });
  if (preposition !== "to") return [reply(`You find no way to go by ${thing}.`)];
  // To go to a building is to go in, but to go to a window is not to climb through it.
  const inside = exitsDeclaredBy(scope, item).filter((exit) => !item.isDoor && goesTo(exit, "in"));
  return [...leavingBy(scope, inside), reply(`You can reach ${thing} from where you are.`)];
}

/** A command with no verb: a place is gone to, and a thing needs a verb. */
export function nounAlone({ scope, text }: Clause): Reading[] {
  const { world, past } = scope;
  const isAVerb = isVerb(world, plainly(text));
  const things = candidatesFor(scope, text).map(({ item, vagueness }) => {
    const reply = `Say what to do with ${scope.the(item)}, as in "examine ${asTyped(text)}".`;
    // Unlisted scenery often stands for a room, seen from here.
    const isBackdrop = item.fixed && !item.listed;
    const fit = isAVerb || isBackdrop || vagueness > VAGUENESS.part ? "futile" : "hindered";
    return {
      ...saying(reply, fit, item),
      vagueness,
      looseness: isAVerb ? LOOSENESS.paraphrase : 0,
    };
  });
  // A verb is not taken for part of a room's name.
  const vagueness = vaguenessOfRoom(scope, text);
  const near = isAVerb && vagueness ? [] : leavingBy(scope, exitsToRoom(scope, text), true);
  if (near.length > 0) return [...near.map((each) => ({ ...each, vagueness })), ...things];

  const direction = directionIn(text);
  if (direction && !isAVerb) {
    const reply = 'No way leads there. Type "exits" to see where you can go.';
    return [waysUsed(world).has(direction) ? refusedMove(scope, text) : saying(reply, "unknown")];
  }
  const far = knownRoomsNamed(scope, text, isAVerb || world.strict ? VAGUENESS.whole : undefined);
  if (world.strict) {
    const isVisited = far.some(({ name }) => past.lastVisits.some(({ room }) => room === name));
    return isVisited ? [...things, refusedMove(scope, text)] : things;
  }
  const journeys = travellingTo(scope, far).filter(({ fit }) => fit !== "needless" || !things[0]);
  return [...things, ...loosely(journeys, LOOSENESS.lastResort)];
}
