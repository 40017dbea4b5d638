// What the player knows of the map: rooms, routes between them, and where things were seen.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import { type Action, firedIn, type VerbAction } from "../rules/action.ts";
import { effectsOf } from "../rules/effects.ts";
import { allOutcomes } from "../rules/outcomes.ts";
import { outermostPlace } from "../rules/places.ts";
import { itemsInReach } from "../rules/scope.ts";
import { currentRoom, type State } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import { type ListedExit, listedExits } from "../rules/surroundings.ts";
import { foldWay, oppositeWay } from "../rules/ways.ts";
import { perWorld, type World } from "../rules/world.ts";
import { named, VAGUENESS } from "./names.ts";
import { itemsNamed } from "./nouns.ts";
import { type Clause, type Reading, saying } from "./reading.ts";
import type { Past, Scope } from "./scope.ts";
import type { Words } from "./tokens.ts";
import { tryOut } from "./trial.ts";

/** A way from one room to another that the player knows of. */
interface Link {
  readonly from: string;
  readonly to: string;
  readonly action: Action;
}

export interface MagicLink extends Link {
  readonly word: string;
}

const verbsThatMove = perWorld(
  (world) =>
    new Set(allOutcomes(world).flatMap(({ outcome, trigger }) => (outcome.go ? trigger : []))),
);

/** The magic words that have moved the player and done nothing else, and back where they work back. */
export function magicLinks(world: World, { actions, states }: Past): MagicLink[] {
  const links = new Map<string, MagicLink>();
  const note = (state: State, action: VerbAction, only?: string) => {
    const result = step(world, state, action);
    const [from, to, [outcome]] = [state.room, result.state.room, firedIn(result)];
    const isPlain =
      outcome && effectsOf(outcome).every(({ kind }) => ["say", "go", "score"].includes(kind));
    const key = JSON.stringify([from, to]);
    if (!isPlain || from === to || to !== (only ?? to) || links.has(key)) return;
    links.set(key, { from, to, action, word: action.about ?? action.verb });
    note(result.state, action, from);
  };
  actions.forEach((action, at) => {
    const before = action.kind === "verb" && verbsThatMove(world).has(action.verb) && states.at(at);
    if (before) note(before, action);
  });
  return [...links.values()];
}

/** Where destinations are hidden, a player who came north into a room still knows where south leads. */
function knownExits({ world, state }: Scope, visit: State): ListedExit[] {
  const isWayBack = ({ to, way = "" }: ListedExit) =>
    world.map
      .room(to)
      .exits.some(
        (exit) =>
          exit.to === visit.room &&
          state.exitsTaken.has(exit) &&
          oppositeWay(exit.way ?? "") === foldWay(way),
      );
  return listedExits(world, { ...visit, exitsTaken: state.exitsTaken }).filter(
    (exit) => exit.destination !== undefined || isWayBack(exit),
  );
}

/** The rooms that the player has been in, or has seen an exit to. */
export function knownRooms(scope: Scope): Room[] {
  return scope.once("known", [], () => {
    const names = scope.past.lastVisits.flatMap((visit) => [
      visit.room,
      ...knownExits(scope, visit).map(({ to }) => to),
    ]);
    return [...new Set(names)].map((name) => scope.world.map.room(name));
  });
}

export function knownRoomsNamed(scope: Scope, words: Words, most?: number): Room[] {
  return named(words, knownRooms(scope), ({ displayName }) => ({ name: displayName }), most);
}

/** The fewest moves to `goal` by the known links that pass `isUsable`, by breadth-first search. */
function route(scope: Scope, goal: string, isUsable: (link: Link) => boolean): Link[] {
  const visits = new Map(scope.past.lastVisits.map((visit) => [visit.room, visit]));
  const magic = magicLinks(scope.world, scope.past);
  const reachedBy = new Map<string, Link | undefined>([[scope.state.room, undefined]]);
  // A Map's iterator also meets the keys that are added on the way.
  for (const from of reachedBy.keys()) {
    if (from === goal) break;
    const visit = visits.get(from);
    const walks = (visit ? knownExits(scope, visit) : []).map(
      ({ to }): Link => ({ from, to, action: { kind: "go", to } }),
    );
    for (const link of [...walks, ...magic.filter((each) => each.from === from)]) {
      if (!reachedBy.has(link.to) && isUsable(link)) reachedBy.set(link.to, link);
    }
  }
  const links: Link[] = [];
  for (let link = reachedBy.get(goal); link; link = reachedBy.get(link.from)) links.push(link);
  return links.reverse();
}

/** By passable ways if it can. Otherwise the player walks up to the obstacle, and is told of it. */
function journey(scope: Scope, { name, displayName }: Room): Reading {
  const { world, state } = scope;
  const picks = [{ name: displayName, key: name }];
  if (name === state.room) return saying("You are there already.", "needless");
  const isPassable = ({ from, to, action }: Link) => {
    const { isReady, events } = tryOut(world, { ...state, room: from }, action);
    const arrival = events.find((event) => event.kind === "arrived");
    return isReady && !!arrival && "state" in arrival && arrival.state.room === to;
  };
  const clear = route(scope, name, isPassable);
  const links = clear.length > 0 ? clear : route(scope, name, ({ action }) => action.kind === "go");
  if (links.length === 0) return { ...saying("You know no way there from here.", "works"), picks };
  const [actions, rooms] = [links.map(({ action }) => action), links.map(({ to }) => to)];
  return { command: { kind: "act", actions, route: rooms }, fit: "works", picks };
}

interface Sighting {
  readonly item: Item;
  readonly room: Room;
}

/** The thing that `words` name, and the room in which the player last saw it lying. */
export function lastSeen(scope: Scope, words: Words, most?: number): Sighting | undefined {
  const { world, past } = scope;
  const sightings = scope.once("sightings", [], () =>
    past.lastVisits
      .toSorted((a, b) => b.count - a.count)
      .flatMap((visit) =>
        itemsInReach(world, visit)
          // Unlisted scenery is often something seen from afar, or never noticed at all.
          .filter(({ listed, fixed, isDoor }) => listed || !fixed || isDoor)
          .filter(({ name }) => outermostPlace(world, visit, name).kind !== "inventory")
          .map((item) => ({ item, room: currentRoom(world, visit) })),
      ),
  );
  return named(words, sightings, ({ item }) => scope.namesOf(item), most)[0];
}

export function whereSeen(scope: Scope, { item, room }: Sighting): string {
  return `You last saw ${scope.the(item)} at ${quoted(room.displayName)}.`;
}

export function travellingTo(scope: Scope, rooms: readonly Room[]): Reading[] {
  if (new Set(rooms.map(({ displayName }) => displayName)).size === rooms.length) {
    return rooms.map((room) => journey(scope, room));
  }
  return [saying("Several places look like that. Say which way to go.", "hindered")];
}

/** To a known room that `words` name or, failing that, to where something of that name was seen. */
export function travelling(scope: Scope, words: Words): Reading[] {
  // The whole name of a thing beats part of a room's: `grate` is not Below the Grate.
  const rooms = [VAGUENESS.whole, VAGUENESS.reworded].flatMap((most) => {
    const seen = lastSeen(scope, words, most);
    return [knownRoomsNamed(scope, words, most), seen ? [seen.room] : []];
  });
  return travellingTo(scope, rooms.find(({ length }) => length > 0) ?? []);
}

/** Answers `where is the lamp?` from what the player has seen. */
export function recalling({ scope, text }: Clause): Reading[] {
  const { world, state } = scope;
  const [here] = itemsNamed(scope, text);
  const [room] = knownRoomsNamed(scope, text);
  const seen = lastSeen(scope, text);
  const answer = (reply: string, subject?: Item) => [saying(reply, "works", subject)];
  if (room && (here ?? seen?.item)?.fixed !== false) {
    if (room.name === state.room) return answer("You are there already.");
    return answer(`Type ${quoted(`travel ${room.displayName}`)} to walk there.`);
  }
  if (here && scope.isCarried(here)) return answer(`You are carrying ${scope.the(here)}.`, here);
  if (here) return answer(`You can see ${scope.the(here)} here.`, here);
  if (seen) return answer(whereSeen(scope, seen));
  const advice = `Keep exploring${world.show.hints ? ', or type "hint"' : ""}.`;
  return answer(`You don't know where that is. ${advice}`);
}
