// The player's map: the rooms visited, and the exits that the player was shown in them.
import type { History } from "../play/history.ts";
import { listedExits } from "../play/surroundings.ts";
import type { Exit } from "../room.ts";
import type { MapGraph, MapRoom, Passage } from "./graph.ts";

export function playerMap({ world, state, lastVisits }: History): MapGraph {
  const passagesOf = (from: string, exits: readonly Exit[]) =>
    exits.flatMap(({ to, way }): Passage[] =>
      to === undefined ? [] : [{ from, to, kind: "open", ways: way ? [way] : [] }],
    );
  const passages = lastVisits.flatMap((visit) => passagesOf(visit.room, listedExits(world, visit)));
  const visited = new Set(lastVisits.map(({ room }) => room));
  const rooms = [...new Set([...visited, ...passages.map(({ to }) => to)])].map((key): MapRoom => {
    const isHere = key === state.room;
    return {
      key,
      name: key,
      role: isHere ? "current" : visited.has(key) ? "plain" : "unvisited",
      notes: isHere ? ["you are here"] : [],
      items: [],
    };
  });
  const allPassages = world.map.rooms.flatMap(({ name, exits }) => passagesOf(name, exits));
  return { title: world.title, rooms, passages, footnotes: [], allPassages };
}
