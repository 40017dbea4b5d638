// Moves that rest on where the player has been: `travel ROOM` and `back`.
import { type ListedExit, listedExits, noticedItems } from "../play/surroundings.ts";
import type { Room } from "../room.ts";
import type { Action } from "../rules/action.ts";
import { holds } from "../rules/conditions.ts";
import { outermostPlace } from "../rules/places.ts";
import { currentRoom, type State, stateOf } from "../rules/state.ts";
import { foldWay, oppositeWay } from "../rules/ways.ts";
import { act, type Command, oneOf, remark } from "./command.ts";
import { itemsMeant, labelOf, named, placeLabel, type Scope } from "./scope.ts";
import type { Words } from "./tokens.ts";

/** Each room visited, as the player last saw it. */
export const visits = ({ state, history }: Scope) => history?.lastVisits ?? [state];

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
    const isLocked = door && stateOf(world, state, door) === "locked";
    const hasKey = door && state.inventory.has(world.items.get(door)?.key ?? "");
    return holds(world, { ...state, room }, condition) && (!isLocked || Boolean(hasKey));
  };
  const clear = route(scope, name, isPassable);
  const actions = clear.length > 0 ? clear : route(scope, name, () => true);
  if (actions.length === 0) return remark("You know no way there from here.");
  return { kind: "act", actions, isJourney: true };
}

/** The known rooms that `words` name or, failing that, where something of that name was last seen. */
function roomsMeant(scope: Scope, words: Words): Room[] {
  const { world, state } = scope;
  const rooms = named(words, knownRooms(scope), ({ displayName }) => placeLabel(displayName));
  if (rooms.length > 0) return rooms;
  if (itemsMeant(scope, words).length > 0) return [currentRoom(world, state)];
  const sightings = visits(scope).filter((visit) =>
    named(words, noticedItems(world, visit), labelOf).some(
      ({ name }) => outermostPlace(world, visit, name).kind !== "inventory",
    ),
  );
  return sightings.map((visit) => currentRoom(world, visit));
}

/** Undefined if `words` name nowhere that the player knows of. */
export function travel(scope: Scope, words: Words): Command | undefined {
  const rooms = roomsMeant(scope, words);
  if (new Set(rooms.map(({ displayName }) => displayName)).size < rooms.length) {
    return remark("Several places look like that. Say which way to go.");
  }
  return rooms.length > 0 ? oneOf(rooms, (room) => journey(scope, room)) : undefined;
}

/** To the room that the player was in before this one. */
export function goBack({ world, state, history }: Scope): Command {
  const roomAfter = (count: number) => history?.states.at(count)?.room ?? state.room;
  let count = state.count;
  while (count > 0 && roomAfter(count) === state.room) count--;
  const to = roomAfter(count);
  if (to === state.room) return remark("You haven't been anywhere else yet.");
  const canReturn = listedExits(world, state).some((exit) => exit.to === to);
  return canReturn ? act({ kind: "go", to }) : remark("No exit leads back the way you came.");
}
