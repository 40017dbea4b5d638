// Lays out a world as players draw it: boxes in a grid, by the compass, and lines between them.
import { InputError } from "../../common/input-error.ts";
import { withCommas } from "../../common/text.ts";
import { isDirection } from "../rules/ways.ts";
import {
  cheapest,
  distance,
  minus,
  ORIGIN,
  type Point,
  plus,
  pointId,
  type Size,
} from "./geometry.ts";
import {
  type Box,
  compassEnds,
  compassStep,
  type Layout,
  type Link,
  linksOf,
  type MapGraph,
  type MapRoom,
  standardWay,
  waysFrom,
} from "./graph.ts";
import { placeRooms } from "./grid.ts";
import { allPortsOf, type Port, portsOf, Router, STEPS_PER_SQUARE } from "./router.ts";
import { exitNotes, measure, roomCaption, type TextLine, wrap } from "./text.ts";

/** The most that one map draws. Past these it is slow to lay out, and too dense to read. */
const MAX_MAP_ROOMS = 300;
const MAX_MAP_LINKS = 600;

/** In pixels. A box is large enough to tap, and a gap holds "up" and "down" with a line between. */
const SMALLEST_BOX = { width: 104, height: 58 };
const GAP = { width: 68, height: 52 };

/** With the image's own margin, this is space for the lines that go round the outside. */
const PADDING = 32;

/** What to write at a port: the directions that its place does not show, or else the way. */
function portLabel(ways: readonly string[], step: Point | undefined): string {
  const directions = [...new Set(ways.map(standardWay))].filter(isDirection);
  if (directions.length === 0) return ways[0] ?? "";
  const short = (way: string) => way.replace(/(.)(?:orth|outh|ast|est)/g, "$1").toUpperCase();
  const shown = directions.flatMap((way) => {
    const own = compassStep(way);
    if (!own) return way;
    return step && pointId(own) === pointId(step) ? [] : short(way);
  });
  return shown.join(" ");
}

/** A label lies on its line, just outside the box. */
function labelBox(text: string, { outward }: Port, at: Point): Box {
  const lines = wrap(text, "way", 6, 1);
  const { width, height } = measure(lines);
  // Two wide labels that face each other can't share the line, so one goes above it and one below.
  const aside = width > GAP.width / 2 - 4 ? -outward.x : 0;
  const clear = { x: outward.x * (width / 2 + 2), y: (outward.y || aside) * (height / 2 + 2) };
  return { ...plus(at, clear), width, height, lines };
}

/** One axis of the page, from each box's column (or row) and the pixels that it needs. */
function makeAxis(boxes: readonly (readonly [index: number, size: number])[], side: keyof Size) {
  const [least, gap] = [SMALLEST_BOX[side], GAP[side]];
  const first = Math.min(...boxes.map(([index]) => index));
  const sizes: number[] = [];
  for (const [index, size] of boxes)
    sizes[index - first] = Math.max(sizes[index - first] ?? 0, size);
  const sizeOf = (index: number) => Math.max(least, sizes[index - first] ?? 0);
  const pixel = (step: number) => {
    const index = Math.floor(step / STEPS_PER_SQUARE);
    const part = step - index * STEPS_PER_SQUARE;
    let start = PADDING - least - gap;
    for (let before = first - 1; before < index; before++) start += sizeOf(before) + gap;
    return start + (Math.min(part, 4) * sizeOf(index) + Math.max(part - 4, 0) * gap) / 4;
  };
  return {
    sizeOf,
    pixel,
    length: pixel((first + sizes.length) * STEPS_PER_SQUARE) - gap + PADDING,
  };
}

/** The player's boxes are all one size, so that none grows and moves its neighbours. */
function boxText(room: MapRoom, graph: MapGraph): TextLine[] {
  if (!graph.allPassages) return [...roomCaption(room), ...exitNotes(room, graph)];
  return [...wrap(room.name, "name", 6.7, 3), ...wrap(room.notes.join(" · "), "note")].slice(0, 3);
}

/** In play the same world is laid out after every move, so the last result is kept. */
let last: { input: string; squares: Map<string, Point> } | undefined;

function squaresOf({ rooms, passages, allPassages = passages }: MapGraph): Map<string, Point> {
  const shown = rooms.map(({ key }) => key);
  const links = linksOf(allPassages);
  const keys = [...new Set([...shown.slice(0, 1), ...links.flatMap(({ ends }) => ends), ...shown])];
  // A world too large to lay out whole is laid out as far as it has been seen.
  if (keys.length > MAX_MAP_ROOMS + 1 || links.length > MAX_MAP_LINKS) {
    return placeRooms(shown, linksOf(passages));
  }
  const input = JSON.stringify([keys, links]);
  if (last?.input !== input) last = { input, squares: placeRooms(keys, links) };
  return last.squares;
}

/** The exits that get a sign in place of a line: "↺" if it leads back in, and "?" if untaken. */
function signedExits({ key, untaken = [] }: MapRoom, { passages }: MapGraph) {
  const loops = passages.filter(
    ({ from, to, kind }) => from === key && to === key && kind !== "jump",
  );
  return [
    ...loops.map(({ ways }) => ({ ways, sign: "↺" })),
    ...untaken.map((ways) => ({ ways, sign: "?" })),
  ];
}

function routeLinks(graph: MapGraph, links: readonly Link[], squareOf: (key: string) => Point) {
  const router = new Router(graph.rooms.map(({ key }) => squareOf(key)));
  const labels = new Map<number, { port: Port; texts: Set<string> }>();
  const label = (port: Port, text: string) => {
    const texts = labels.get(pointId(port))?.texts ?? new Set();
    if (text) labels.set(pointId(port), { port, texts: texts.add(text) });
  };
  const reserve = (port: Port) => router.reserve([port, plus(port, port.outward)]);

  // The compass ports are reserved first, so that no other line takes them.
  for (const link of links) {
    compassEnds(link).forEach((step, end) => {
      if (step) portsOf(squareOf(link.ends[end] ?? ""), step).forEach(reserve);
    });
  }
  for (const room of graph.rooms) {
    for (const { ways, sign } of signedExits(room, graph)) {
      const step = ways.map(compassStep).find(Boolean);
      const side = ways.map(standardWay).includes("up") ? -1 : 1;
      const costOf = (port: Port) => 3 * Number(router.isUsed(port)) - side * port.outward.y;
      const port = cheapest(portsOf(squareOf(room.key), step), costOf) as Port;
      // A line may arrive at the port of an untaken exit, which is most likely the way back.
      if (step && sign === "?") router.reserve([plus(port, port.outward)]);
      else reserve(port);
      label(port, `${portLabel(ways, step)} ${sign}`.trim());
    }
  }

  // With no compass to mislead about, a line may leave by the middle of a side.
  const { passages, allPassages = passages } = graph;
  const hasCompass = allPassages.some(
    ({ kind, ways }) => kind !== "jump" && ways.some(compassStep),
  );
  // Short links are routed first, as a detour spoils them most, and jumps last.
  const routingOrder = ({ ends: [a, b], kind }: Link) =>
    distance(squareOf(a), squareOf(b)) + (kind === "jump" ? MAX_MAP_ROOMS : 0);
  const paths = links
    .toSorted((a, b) => routingOrder(a) - routingOrder(b))
    .map((link) => {
      const steps = compassEnds(link);
      const [starts = [], ends = []] = link.ends.map((key, end) => {
        const ports = hasCompass ? portsOf(squareOf(key), steps[end]) : allPortsOf(squareOf(key));
        // Where no exit leads back, a compass exit may arrive at the port that faces it.
        const other = steps[1 - end];
        if (!other || link.passages.some(({ from }) => from === key)) return ports;
        return [...portsOf(squareOf(key), minus(ORIGIN, other)), ...ports];
      });
      const path = router.route(starts, ends);
      [path[0], path.at(-1)].forEach((port, end) => {
        label(port as Port, portLabel(waysFrom(link.ends[end] ?? "", link.passages), steps[end]));
      });
      return { link, path };
    });
  return { paths, labels: [...labels.values()] };
}

function refuseIfOver(limit: number, count: number, things: string): void {
  if (count <= limit) return;
  const cause = `it has ${withCommas(count)} ${things}, and the limit is ${withCommas(limit)}`;
  throw new InputError(`This map is too large to draw: ${cause}.`);
}

/** @throws InputError if the map is past the limits. */
export function layOut(graph: MapGraph): Layout {
  const rooms = graph.rooms.filter(({ role }) => role !== "anywhere");
  refuseIfOver(MAX_MAP_ROOMS, rooms.length, "rooms");
  const links = linksOf(graph.passages);
  refuseIfOver(MAX_MAP_LINKS, links.length, "links between rooms");
  const squares = squaresOf(graph);
  const squareOf = (key: string) => squares.get(key) ?? ORIGIN;
  const boxes = graph.rooms.map((room) => {
    const lines = boxText(room, graph);
    const needs = graph.allPassages ? { width: 0, height: 0 } : measure(lines);
    return { room, lines, needs, ...squareOf(room.key) };
  });
  const across = makeAxis(
    boxes.map(({ x, needs }) => [x, needs.width + 16]),
    "width",
  );
  const down = makeAxis(
    boxes.map(({ y, needs }) => [y, needs.height + 16]),
    "height",
  );
  const toPixels = ({ x, y }: Point) => ({ x: across.pixel(x), y: down.pixel(y) });

  const { paths, labels } = routeLinks(graph, links, squareOf);
  return {
    width: across.length,
    height: down.length,
    rooms: boxes.map(({ room, lines, x, y }) => ({
      room,
      lines,
      ...toPixels({ x: x * STEPS_PER_SQUARE + 2, y: y * STEPS_PER_SQUARE + 2 }),
      width: across.sizeOf(x),
      height: down.sizeOf(y),
    })),
    links: paths.map(({ link, path }) => ({ link, points: path.map(toPixels) })),
    labels: labels.map(({ port, texts }) => labelBox([...texts].join(" "), port, toPixels(port))),
  };
}
