// Gives each room and link of a chart its place on the page.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { InputError } from "../../common/input-error.ts";
import { withCommas } from "../../common/text.ts";
import { linkCaption, roomCaption } from "./captions.ts";
import {
  type Chart,
  type ChartRoom,
  type Link,
  linksOf,
  MAX_CHART_LENGTH,
  MAX_CHART_LINKS,
  MAX_CHART_ROOMS,
} from "./chart.ts";
import { type Line, measure, type Size } from "./lettering.ts";
import { eastwardness, readingOrder } from "./order.ts";
import { type Point, type Rectangle, route } from "./route.ts";

export type Box = Rectangle & { readonly lines: readonly Line[] };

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

/** A room as the library sees it. The library fills in `x` and `y`. */
type Vertex = Box & NodeLabel & { room: ChartRoom; order: number };
type Edge = Box & EdgeLabel & { link: Link; upper: Vertex; lower: Vertex; points: Point[] };

function refuseIfOver(limit: number, count: number, things: string): void {
  if (count <= limit) return;
  const cause = `it has ${withCommas(count)} ${things}, and the limit is ${withCommas(limit)}`;
  throw new InputError(`This map is too large to draw: ${cause}.`);
}

function makeVertices(chart: Chart): Map<string, Vertex> {
  const loops = chart.passages.filter(({ from, to }) => from === to);
  const vertices = readingOrder(chart).map((room, order): [string, Vertex] => {
    const lines = roomCaption(
      room,
      loops.filter(({ to }) => to === room.name),
    );
    const { width, height } = measure(lines);
    const size = { width: Math.max(width + 24, 84), height: height + 18 };
    return [room.name, { room, order, lines, x: 0, y: 0, ...size }];
  });
  return new Map(vertices);
}

function makeEdges(links: readonly Link[], vertices: ReadonlyMap<string, Vertex>): Edge[] {
  const edges = links.flatMap((link): Edge[] => {
    const ends = link.ends.flatMap((name) => vertices.get(name) ?? []);
    const [upper, lower] = ends.sort((a, b) => a.order - b.order);
    if (!upper || !lower) return [];
    const lines = linkCaption(link.passages, upper.room.name);
    return [
      { link, upper, lower, lines, ...measure(lines), x: 0, y: 0, labelpos: "c", points: [] },
    ];
  });
  return edges.sort((a, b) => a.lower.order - b.lower.order);
}

/** The rows that all links span, in a first guess at the layout. The time taken grows with it. */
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

function arrange(vertices: Iterable<Vertex>, edges: readonly Edge[]): Size {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 28, edgesep: 18, ranksep: 64 });
  // The library keeps nodes in plain objects, where a name such as `__proto__` would not be safe.
  const id = ({ order }: Vertex) => `room ${order}`;
  for (const vertex of vertices) graph.setNode(id(vertex), vertex);
  for (const [at, edge] of edges.entries()) {
    graph.setEdge(id(edge.upper), id(edge.lower), edge, `link ${at}`);
  }
  layout(graph, { useDynamic: false });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height };
}

/** The library knows no compass, so its result is mirrored if that puts more of the east right. */
function needsMirroring(chart: Chart, vertices: ReadonlyMap<string, Vertex>): boolean {
  const x = (name: string) => vertices.get(name)?.x ?? 0;
  const votes = chart.passages.map(
    (each) => eastwardness(each) * Math.sign(x(each.to) - x(each.from)),
  );
  return votes.reduce((sum, vote) => sum + vote, 0) <= 0;
}

/** @throws InputError if the chart is past the limits. */
export function layOut(chart: Chart): Layout {
  const realRooms = chart.rooms.filter(({ role }) => role !== "anywhere");
  refuseIfOver(MAX_CHART_ROOMS, realRooms.length, "rooms");
  const links = linksOf(chart).filter(({ ends: [a, b] }) => a !== b);
  refuseIfOver(MAX_CHART_LINKS, links.length, "links between rooms");

  const vertices = makeVertices(chart);
  const edges = makeEdges(links, vertices);
  refuseIfOver(MAX_CHART_LENGTH, totalLength(edges), "rows' length of links");
  const size = arrange(vertices.values(), edges);
  const courses = edges.map((edge) => ({ ...edge, via: edge.points.slice(1, -1) }));
  const routes = route(courses, [...vertices.values(), ...edges]);

  const mirror = needsMirroring(chart, vertices);
  const turned = <T extends Point>(at: T): T => (mirror ? { ...at, x: size.width - at.x } : at);
  return {
    ...size,
    rooms: [...vertices.values()].map(turned),
    links: edges.map((edge, at) => {
      const { kind, passages, ends } = edge.link;
      const points = (routes[at] ?? []).map(turned);
      const goal = vertices.get(ends[1]);
      return {
        kind,
        oneWay: passages.every(({ to }) => to === ends[1]) && goal?.room.role !== "unvisited",
        points: goal === edge.upper ? points.reverse() : points,
        label: turned(edge),
      };
    }),
  };
}
