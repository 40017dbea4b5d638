// The player's map: the rooms visited, the exits shown in them, and the magic words used.
import type { Past } from "../parser/scope.ts";
import { magicLinks } from "../parser/travel.ts";
import { isDark } from "../rules/conditions.ts";
import type { State } from "../rules/state.ts";
import { listedExits } from "../rules/surroundings.ts";
import { waysOf } from "../rules/ways.ts";
import type { World } from "../rules/world.ts";
import { type MapGraph, type MapRoom, passagesOf } from "./graph.ts";

export function playerMap(history: Past & { world: World; state: State }): MapGraph {
  const { world, state, lastVisits } = history;
  const visits = new Map(
    lastVisits.map((visit) => {
      // The exit by which the player left a room was not yet taken while they stood in it.
      const exits = listedExits(world, { ...visit, exitsTaken: state.exitsTaken });
      return [visit.room, { exits, wasDark: isDark(world, visit) }];
    }),
  );
  const passages = [...visits].flatMap(([room, { exits }]) =>
    exits.flatMap((exit) => (exit.destination === undefined ? [] : passagesOf(room, exit))),
  );
  for (const { from, to, word } of magicLinks(world, history)) {
    passages.push({ from, to, kind: "jump", ways: [word] });
  }
  const keys = new Set([...visits.keys(), ...passages.map(({ to }) => to)]);
  const rooms = [...keys].map((key): MapRoom => {
    const visit = visits.get(key);
    const isHere = key === state.room;
    return {
      key,
      name: world.map.room(key).displayName,
      role: isHere ? "current" : visit ? "plain" : "unvisited",
      notes: isHere ? ["you are here"] : visit?.wasDark ? ["dark"] : [],
      items: [],
      untaken: visit?.exits.filter(({ destination }) => destination === undefined).map(waysOf),
    };
  });
  const allPassages = world.map.rooms.flatMap(({ name, exits }) =>
    exits.flatMap((exit) => passagesOf(name, exit)),
  );
  return { title: world.title, rooms, passages, footnotes: [], allPassages };
}
