// Moves that rest on where the player has been: `travel ROOM`, `back` and `keep going`.
import type { Item } from "../item.ts";
import { type ListedExit, listedExits, noticedItems } from "../play/surroundings.ts";
import type { Room } from "../room.ts";
import type { Action } from "../rules/action.ts";
import { holds } from "../rules/conditions.ts";
import { outermostPlace } from "../rules/places.ts";
import { currentRoom, hasKeyTo, itemNamed, type State, stateOf } from "../rules/state.ts";
import { foldWay, oppositeWay } from "../rules/ways.ts";
import { act, type Command, oneOf, remark } from "./command.ts";
import { itemsMeant, labelOf, named, placeLabel, type Scope, whollyNamed } from "./scope.ts";
import type { Words } from "./tokens.ts";

/** Each room visited, as the player last saw it. */
const visits = ({ state, history }: Scope) => history?.lastVisits ?? [state];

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
  const names = visits(scope).flatMap((visit) => [
    visit.room,
    ...knownExits(scope, visit).map(({ to }) => to),
  ]);
  return [...new Set(names)].map((name) => scope.world.map.room(name));
}

export function knownRoomsNamed(scope: Scope, words: Words): Room[] {
  return named(words, knownRooms(scope), ({ displayName }) => placeLabel(displayName));
}

/** The fewest moves to `goal` by the known exits that pass `isUsable`, by breadth-first search. */
function route(
  scope: Scope,
  goal: string,
  isUsable: (from: string, exit: ListedExit) => boolean,
): Action[] {
  const seen = new Map(visits(scope).map((visit) => [visit.room, visit]));
  const cameFrom = new Map<string, string | undefined>([[scope.state.room, undefined]]);
  // A Map's iterator also meets the keys that are added on the way.
  for (const room of cameFrom.keys()) {
    const visit = seen.get(room);
    for (const exit of visit ? knownExits(scope, visit) : []) {
      if (!cameFrom.has(exit.to) && isUsable(room, exit)) cameFrom.set(exit.to, room);
    }
  }
  const moves: Action[] = [];
  for (
    let to = goal, from = cameFrom.get(to);
    from !== undefined;
    to = from, from = cameFrom.get(to)
  ) {
    moves.push({ kind: "go", to });
  }
  return moves.reverse();
}

/** By passable exits if it can. Otherwise the player walks up to the obstacle, and is told of it. */
function journey(scope: Scope, { name }: Room): Command {
  const { world, state } = scope;
  if (name === state.room) return remark("You are there already.");
  const isPassable = (room: string, { if: condition, door }: ListedExit) => {
    const isLockedOut =
      door && stateOf(world, state, door) === "locked" && !hasKeyTo(state, itemNamed(world, door));
    return holds(world, { ...state, room }, condition) && !isLockedOut;
  };
  const clear = route(scope, name, isPassable);
  const actions = clear.length > 0 ? clear : route(scope, name, () => true);
  if (actions.length === 0) return remark("You know no way there from here.");
  return { kind: "act", actions, isJourney: true };
}

export interface Sighting {
  readonly item: Item;
  readonly room: Room;
}

/** The thing that `words` name, and the room in which the player last saw it lying. */
export function lastSeen(scope: Scope, words: Words): Sighting | undefined {
  const { world } = scope;
  const sightings = visits(scope)
    .toSorted((a, b) => b.count - a.count)
    .flatMap((visit) =>
      noticedItems(world, visit)
        .filter(({ name }) => outermostPlace(world, visit, name).kind !== "inventory")
        .map((item) => ({ item, room: currentRoom(world, visit) })),
    );
  return named(words, sightings, ({ item }) => labelOf(item))[0];
}

/** The known rooms that `words` name or, failing that, where something of that name was last seen. */
function roomsMeant(scope: Scope, words: Words): Room[] {
  const { world, state } = scope;
  const rooms = knownRoomsNamed(scope, words);
  const seen = lastSeen(scope, words);
  // The whole name of a thing beats part of a room's: `grate` is not Below the Grate.
  const isAllOf = ({ displayName }: Item | Room) =>
    whollyNamed(words, [displayName], placeLabel).length > 0;
  const isThing = seen && isAllOf(seen.item) && !rooms.some(isAllOf);
  if (rooms.length > 0 && !isThing) return rooms;
  if (itemsMeant(scope, words).length > 0) return [currentRoom(world, state)];
  return seen ? [seen.room] : [];
}

/** Undefined if `words` name nowhere that the player knows of. */
export function travel(scope: Scope, words: Words): Command | undefined {
  const rooms = roomsMeant(scope, words);
  if (new Set(rooms.map(({ displayName }) => displayName)).size < rooms.length) {
    return remark("Several places look like that. Say which way to go.");
  }
  return rooms.length > 0 ? oneOf(rooms, (room) => journey(scope, room)) : undefined;
}

/** The room that the player was in before this one, or this one if there was none. */
function previousRoom({ state, history }: Scope): string {
  const roomAfter = (count: number) => history?.states.at(count)?.room ?? state.room;
  let count = state.count;
  while (count > 0 && roomAfter(count) === state.room) count--;
  return roomAfter(count);
}

/** `keep going`: the same way as the last move, or else by the only exit that does not lead back. */
export function goOnward(scope: Scope): Command | undefined {
  const { world, state } = scope;
  const from = previousRoom(scope);
  const lastWay = world.map.room(from).exits.find(({ to }) => to === state.room)?.way;
  const ahead = listedExits(world, state).filter(({ to }) => to !== from);
  const straight = ahead.filter(({ way }) => way && way === lastWay);
  const [exit, other] = straight.length > 0 ? straight : ahead;
  return exit && !other ? act({ kind: "go", to: exit.to }) : undefined;
}

export function goBack(scope: Scope): Command {
  const { world, state } = scope;
  const to = previousRoom(scope);
  if (to === state.room) return remark("You haven't been anywhere else yet.");
  const canReturn = listedExits(world, state).some((exit) => exit.to === to);
  return canReturn ? act({ kind: "go", to }) : remark("No exit leads back the way you came.");
}
