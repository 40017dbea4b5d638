// Lays out a world with no compass in rows, by Sugiyama's layered method, which dagre provides.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import type { Point } from "./geometry.ts";
import {
  type Box,
  type Layout,
  type Link,
  type MapGraph,
  type MapRoom,
  refuseIfOver,
  standardWay,
  waysFrom,
} from "./graph.ts";
import { distinct, measure, passageCaption, roomCaption } from "./text.ts";

/** The length of all links together, in rows of rooms. The time that dagre takes grows with it. */
const MAX_TOTAL_LENGTH = 6_000;
const PORT_SPACING = 22;
/** The straight end of a link: room for an arrowhead. */
const STUB = 12;

/** A room and a link as dagre sees them. It fills in `x`, `y` and `points`. */
type Vertex = Box & NodeLabel & { room: MapRoom; order: number };
type Edge = Box & EdgeLabel & { link: Link; upper: Vertex; lower: Vertex; points: Point[] };

/** The rooms from the top of the page down. Any way but up leads down, away from the start. */
function topToBottom({ rooms, passages }: MapGraph): MapRoom[] {
  const depths = new Map<string, number>();
  for (const { key } of rooms) {
    if (depths.has(key)) continue;
    // Breadth-first search: the loop also visits the rooms that it adds.
    const reached = new Map([[key, 0]]);
    for (const [room, depth] of reached) {
      depths.set(room, depth);
      for (const passage of passages) {
        if (passage.from !== room || reached.has(passage.to) || depths.has(passage.to)) continue;
        const isUp = waysFrom(room, [passage]).map(standardWay).includes("up");
        reached.set(passage.to, depth + (isUp ? -1 : 1));
      }
    }
  }
  return [...depths]
    .sort(([, a], [, b]) => a - b)
    .flatMap(([key]) => rooms.find((room) => room.key === key) ?? []);
}

function makeVertex(room: MapRoom, order: number, { passages }: MapGraph): Vertex {
  const loops = passages.filter(({ from, to }) => from === room.key && to === from);
  const lines = [
    ...roomCaption(room),
    ...distinct([
      ...loops.map(({ ways, gate }) =>
        passageCaption({ ways: ways.length > 0 ? ways : ["back here"], gate }, "↺"),
      ),
      ...(room.untaken ?? []).map((ways) => passageCaption({ ways }, "?")),
    ]),
  ];
  const { width, height } = measure(lines);
  return { room, order, lines, x: 0, y: 0, width: Math.max(width + 24, 84), height: height + 18 };
}

function makeEdges(links: readonly Link[], vertices: readonly Vertex[]): Edge[] {
  const edges = links.flatMap((link): Edge[] => {
    const [upper, lower] = vertices.filter(({ room }) => link.ends.includes(room.key));
    if (!upper || !lower) return [];
    // An arrow tells which way on the page each passage leads.
    const captionsTo = ({ room }: Vertex, arrow: string) =>
      link.passages.filter(({ to }) => to === room.key).map((each) => passageCaption(each, arrow));
    const lines = distinct([...captionsTo(upper, "↑"), ...captionsTo(lower, "↓")]);
    return [
      { link, upper, lower, lines, ...measure(lines), x: 0, y: 0, labelpos: "c", points: [] },
    ];
  });
  return edges.sort((a, b) => a.lower.order - b.lower.order);
}

/** The rows that all links span, in a first guess at the layout. */
function totalLength(edges: readonly Edge[]): number {
  const rows = new Map<Vertex, number>();
  const row = (vertex: Vertex) => rows.get(vertex) ?? 0;
  for (const { upper, lower } of edges) rows.set(lower, Math.max(row(lower), row(upper) + 1));
  // Each room then sinks to just above the highest of those below it.
  const sunk = new Set<Vertex>();
  for (const { upper, lower } of edges.toReversed()) {
    rows.set(upper, Math.min(sunk.has(upper) ? row(upper) : Infinity, row(lower) - 1));
    sunk.add(upper);
  }
  return edges.reduce((sum, { upper, lower }) => sum + row(lower) - row(upper), 0);
}

/** Gives the height of the result. */
function arrange(vertices: Iterable<Vertex>, edges: readonly Edge[]): number {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 28, edgesep: 18, ranksep: 64 });
  // dagre keeps nodes in plain objects, where a name such as `__proto__` would not be safe.
  const id = ({ order }: Vertex) => `room ${order}`;
  for (const vertex of vertices) graph.setNode(id(vertex), vertex);
  for (const [at, edge] of edges.entries()) {
    graph.setEdge(id(edge.upper), id(edge.lower), edge, `link ${at}`);
  }
  layout(graph, { useDynamic: false });
  return graph.graph().height ?? 0;
}

/** Spreads links along one side of each room, in the order that keeps them from crossing. */
function ports(edges: readonly Edge[], end: "upper" | "lower"): Map<Edge, number> {
  const heading = ({ points }: Edge) => points.at(end === "upper" ? 1 : -2)?.x ?? 0;
  const sorted = edges.toSorted((a, b) => heading(a) - heading(b));
  return new Map(
    edges.map((edge) => {
      const { x, width } = edge[end];
      const group = sorted.filter((other) => other[end] === edge[end]);
      const spacing = Math.min(PORT_SPACING, (width - 12) / group.length);
      return [edge, x + (group.indexOf(edge) - (group.length - 1) / 2) * spacing];
    }),
  );
}

/**
 * The points of each edge, from the top down. So that it passes behind no room or caption, an edge
 * goes straight down through each row, and slants only in the gaps between rows.
 */
function route(edges: readonly Edge[], vertices: readonly Vertex[]): Point[][] {
  const rowHeights = new Map<number, number>();
  for (const { y, height } of [...vertices, ...edges]) {
    rowHeights.set(y, Math.max(height, rowHeights.get(y) ?? 0));
  }
  const reach = (y: number) => (rowHeights.get(y) ?? 0) / 2;
  const [starts, ends] = [ports(edges, "upper"), ports(edges, "lower")];

  return edges.map((edge) => {
    const { upper, lower, points } = edge;
    const [start, end] = [starts.get(edge) ?? upper.x, ends.get(edge) ?? lower.x];
    return [
      { x: start, y: upper.y + upper.height / 2 },
      { x: start, y: upper.y + reach(upper.y) + STUB },
      ...points
        .slice(1, -1)
        .flatMap(({ x, y }) =>
          reach(y) === 0 ? [] : [-1, 1].map((side) => ({ x, y: y + side * (reach(y) + 4) })),
        ),
      { x: end, y: lower.y - reach(lower.y) - STUB },
      { x: end, y: lower.y - lower.height / 2 },
    ];
  });
}

/** @throws InputError if the links are too long in all. */
export function layeredLayout(graph: MapGraph, links: readonly Link[]): Layout {
  const vertices = topToBottom(graph).map((room, order) => makeVertex(room, order, graph));
  const edges = makeEdges(links, vertices);
  refuseIfOver(MAX_TOTAL_LENGTH, totalLength(edges), "rows' length of links");
  const height = arrange(vertices, edges);
  const routes = route(edges, vertices);

  // The width that dagre reports leaves out lines that pass outside every room.
  const xs = [
    ...[...vertices, ...edges].flatMap(({ x, width }) => [x - width / 2, x + width / 2]),
    ...routes.flat().map(({ x }) => x),
  ];
  const right = Math.max(...xs);
  // dagre puts a room's first exit on the right, and people read from the left.
  const mirrored = <T extends Point>(at: T): T => ({ ...at, x: right - at.x });
  return {
    width: right - Math.min(...xs),
    height,
    rooms: vertices.map(mirrored),
    links: edges.map((edge, at) => {
      const points = (routes[at] ?? []).map(mirrored);
      const leadsUp = edge.link.ends[1] === edge.upper.room.key;
      return {
        link: edge.link,
        points: leadsUp ? points.reverse() : points,
        caption: mirrored(edge),
      };
    }),
    labels: [],
  };
}
