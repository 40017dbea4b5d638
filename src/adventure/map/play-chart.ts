// The player's map. It is never handed the world, so it cannot give anything away.
import type { Chart, ChartRoom, Passage } from "./chart.ts";

/** Each room visited, the first one first → the exits that the player was shown there. */
export type Explored = ReadonlyMap<
  string,
  readonly { readonly to: string; readonly way?: string }[]
>;

export function playChart(title: string, explored: Explored, current: string): Chart {
  const passages = [...explored].flatMap(([from, exits]) =>
    exits.map(({ to, way }): Passage => ({ from, to, way, kind: "open" })),
  );
  const names = new Set([...explored.keys(), ...passages.map(({ to }) => to), current]);
  const rooms = [...names].map((name): ChartRoom => {
    if (name === current) return { name, role: "current", notes: ["you are here"], items: [] };
    return { name, role: explored.has(name) ? "plain" : "unvisited", notes: [], items: [] };
  });
  return { title, rooms, passages, footnotes: [] };
}
