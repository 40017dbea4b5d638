// Gives each room and link of a chart its lines of text and its place on the page.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { InputError } from "../../common/input-error.ts";
import { withCommas } from "../../common/text.ts";
import {
  type Chart,
  type ChartRoom,
  type Link,
  linksOf,
  MAX_CHART_LINKS,
  MAX_CHART_ROOMS,
  type Passage,
} from "./chart.ts";
import { firstFew, type Line, measure, type Size, wrap } from "./lettering.ts";
import { readingOrder } from "./order.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Lines of text, centred on a point. */
export type Box = Point & Size & { readonly lines: readonly Line[] };

export interface PlacedLink {
  readonly kind: Link["kind"];
  /** Whether it is known to lead only from its first point to its last. */
  readonly oneWay: boolean;
  readonly points: readonly Point[];
  readonly label: Box;
}

export interface Layout extends Size {
  readonly rooms: readonly (Box & { readonly room: ChartRoom })[];
  readonly links: readonly PlacedLink[];
}

function refuseIfOver(limit: number, count: number, things: string): void {
  if (count <= limit) return;
  const cause = `it has ${withCommas(count)} ${things}, and the limit is ${withCommas(limit)}`;
  throw new InputError(`This map is too large to draw: ${cause}.`);
}

function passageLines({ way, gate }: Passage, arrow: string): Line[] {
  if (way === undefined) return gate === undefined ? [] : wrap(`${arrow}if ${gate}`, "gate");
  return [...wrap(arrow + way, "way"), ...(gate === undefined ? [] : wrap(`if ${gate}`, "gate"))];
}

function linesOfPassages(passages: readonly Passage[], arrowOf: (passage: Passage) => string) {
  const labels = passages.map((passage) => passageLines(passage, arrowOf(passage)));
  const distinct = new Map(labels.map((lines) => [JSON.stringify(lines), lines]));
  return firstFew([...distinct.values()], 6, (lines) => lines);
}

function roomLines({ name, notes, items }: ChartRoom, loops: readonly Passage[]): Line[] {
  return [
    ...wrap(name, "name", 12, 10),
    ...wrap(notes.join(" · "), "note"),
    ...firstFew(items, 12, (item) => wrap(item.name, item.fixed ? "scenery" : "item")),
    ...linesOfPassages(
      loops.map((loop) => ({ ...loop, way: loop.way ?? "back here" })),
      () => "↺ ",
    ),
  ];
}

/** @throws InputError if the chart is past the limits. */
export function layOut(chart: Chart): Layout {
  const realRooms = chart.rooms.filter(({ role }) => role !== "anywhere");
  refuseIfOver(MAX_CHART_ROOMS, realRooms.length, "rooms");
  const links = linksOf(chart).filter(({ ends: [a, b] }) => a !== b);
  refuseIfOver(MAX_CHART_LINKS, links.length, "links between rooms");

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 28, edgesep: 18, ranksep: 40, ranker: "tight-tree" });
  // The library keeps nodes in plain objects, where a name such as `__proto__` would not be safe.
  const ranks = new Map(readingOrder(chart).map((name, rank) => [name, rank]));
  const rankOf = (name: string) => ranks.get(name) ?? 0;
  const idOf = (name: string) => `room ${rankOf(name)}`;

  const rooms = chart.rooms
    .toSorted((a, b) => rankOf(a.name) - rankOf(b.name))
    .map((room) => {
      const loops = chart.passages.filter(({ from, to }) => from === to && to === room.name);
      const lines = roomLines(room, loops);
      const { width, height } = measure(lines);
      const node = { x: 0, y: 0, width: Math.max(width + 24, 84), height: height + 18 };
      graph.setNode(idOf(room.name), node);
      return { room, lines, node };
    });

  const unvisited = new Set(
    chart.rooms.filter(({ role }) => role === "unvisited").map(({ name }) => name),
  );
  const edges = links
    .toSorted((a, b) => Math.max(...a.ends.map(rankOf)) - Math.max(...b.ends.map(rankOf)))
    .map(({ ends: [from, to], kind, passages }, index) => {
      const [upper, lower] = rankOf(from) < rankOf(to) ? [from, to] : [to, from];
      const upwardsFirst = passages.toSorted((a, b) => rankOf(a.to) - rankOf(b.to));
      const lines = linesOfPassages(upwardsFirst, (each) => (each.to === upper ? "↑ " : "↓ "));
      const edge = { x: 0, y: 0, ...measure(lines), labelpos: "c" as const, points: [] as Point[] };
      graph.setEdge(idOf(upper), idOf(lower), edge, `link ${index}`);
      const oneWay = passages.every((each) => each.to === to) && !unvisited.has(to);
      return { kind, oneWay, lines, edge, leadsUp: to === upper };
    });

  layout(graph, { useDynamic: false });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    rooms: rooms.map(({ room, lines, node }) => ({ ...node, room, lines })),
    links: edges.map(({ kind, oneWay, lines, edge, leadsUp }) => ({
      kind,
      oneWay,
      points: leadsUp ? edge.points.toReversed() : edge.points,
      label: { ...edge, lines },
    })),
  };
}
