// Gives each room a square of a grid, by the compass.
//
// 1. An exit north says "same column, and at least one row higher". Such rules are difference
//    constraints. They are added a link at a time, and a link that contradicts the earlier ones is
//    left out, to be drawn bent. When two rooms claim one square, one more constraint parts them.
// 2. Rooms that are joined in this way form a region. Regions are joined by up, down, in, out or
//    a jump, and each is put down whole, in free squares near the rooms that lead to it.
import {
  between,
  cheapest,
  direction,
  minus,
  nearestFree,
  ORIGIN,
  type Point,
  plus,
  pointId,
} from "./geometry.ts";
import { compassEnds, type Link, standardWay, waysFrom } from "./graph.ts";

/** A link between rooms by their numbers. */
interface Edge {
  readonly from: number;
  readonly to: number;
  /** The direction of `to` from `from`: -1, 0 or 1 on each axis. */
  readonly step: Point;
  /** The lower, the better the evidence for `step`. */
  readonly rank: number;
}

const RANK = { straight: 0, bent: 1, oneWay: 2, noCompass: 3, jump: 4 };

/** Says that coordinate `high` exceeds coordinate `low` by at least `gap`. */
type Constraint = readonly [low: number, high: number, gap: number];

interface Placement {
  /** Room r is in column `coordinates[2r]` and row `coordinates[2r + 1]` of its region. */
  readonly coordinates: readonly number[];
  readonly regionOf: readonly number[];
  readonly constraints: readonly Constraint[];
  /** The edges that the constraints keep true to the compass. */
  readonly edges: readonly Edge[];
}

const AXES = ["x", "y"] as const;
/** A link that causes more overlaps between rooms than this is better drawn bent. */
const MAX_SEPARATIONS = 8;
/** How much a link may lengthen the map, by its rank. The limits keep a maze from distorting it. */
const MAX_STRETCH = [Infinity, 12, 5];
/** A link that is left out looks as bad as this many squares of length. */
const COST_OF_LEAVING_OUT = 8;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function edgeOf(link: Link, keys: readonly string[]): Edge {
  const [from = 0, to = 0] = link.ends.map((key) => keys.indexOf(key));
  const [outward = ORIGIN, back = ORIGIN] = compassEnds(link);
  // A passage that leaves north and returns east ends to the northwest.
  const step = direction(minus(outward, back));
  if (step.x || step.y) {
    const isStraight = pointId(plus(outward, back)) === 0;
    const crooked = outward === ORIGIN || back === ORIGIN ? RANK.oneWay : RANK.bent;
    return { from, to, step, rank: isStraight ? RANK.straight : crooked };
  }
  const [fall = 0, rise = 0] = link.ends.map((key) => {
    const ways = waysFrom(key, link.passages).map(standardWay);
    return Number(ways.includes("down")) - Number(ways.includes("up"));
  });
  const rank = link.kind === "jump" ? RANK.jump : RANK.noCompass;
  return { from, to, step: { x: 0, y: Math.sign(fall - rise) }, rank };
}

function squareOf({ coordinates }: Placement, room: number): Point {
  return { x: coordinates[2 * room] ?? 0, y: coordinates[2 * room + 1] ?? 0 };
}

function totalLength(placement: Placement): number {
  return sum(
    placement.edges.map(({ from, to }) => {
      const { x, y } = minus(squareOf(placement, to), squareOf(placement, from));
      const isUnevenDiagonal = x * y !== 0 && x * x !== y * y;
      return Math.abs(x) + Math.abs(y) + (isUnevenDiagonal ? 1.5 : 0);
    }),
  );
}

/** Each room that shares its square with another room (a = b), or with the link from a to b. */
function overlaps(placement: Placement): [room: number, a: number, b: number][] {
  const found: [number, number, number][] = [];
  const roomAt = new Map<number, number>();
  placement.regionOf.forEach((region, room) => {
    const id = pointId(squareOf(placement, room), region);
    const other = roomAt.get(id);
    if (other === undefined) roomAt.set(id, room);
    else found.push([room, other, other]);
  });
  for (const { from, to, step } of placement.edges) {
    if (step.x && step.y) continue;
    for (const square of between(squareOf(placement, from), squareOf(placement, to))) {
      const room = roomAt.get(pointId(square, placement.regionOf[from]));
      if (room !== undefined) found.push([room, from, to]);
    }
  }
  return found;
}

/**
 * Moves one coordinate, and then those that the constraints push along with it, as Bellman-Ford
 * does. If the push comes round to the coordinate `fixed`, the constraints contradict each other.
 */
function push(placement: Placement, moved: number, by: number, fixed = -1): Placement | undefined {
  const coordinates = [...placement.coordinates];
  const value = (index: number) => coordinates[index] ?? 0;
  coordinates[moved] = value(moved) + by;
  for (let isSettled = by === 0; !isSettled; ) {
    isSettled = true;
    for (const [low, high, gap] of placement.constraints) {
      const shortfall = gap - (value(high) - value(low));
      if (shortfall <= 0) continue;
      const next = by > 0 ? high : low;
      if (next === fixed) return undefined;
      coordinates[next] = value(next) + Math.sign(by) * shortfall;
      isSettled = false;
    }
  }
  return { ...placement, coordinates };
}

function constrain(placement: Placement, constraint: Constraint): Placement | undefined {
  const [low, high, gap] = constraint;
  const { coordinates, constraints } = placement;
  const shortfall = Math.max(0, gap - (coordinates[high] ?? 0) + (coordinates[low] ?? 0));
  return push({ ...placement, constraints: [...constraints, constraint] }, high, shortfall, low);
}

/** Ends each overlap by moving its room to whichever side stretches the map least. */
function separate(placement: Placement, tries = MAX_SEPARATIONS): Placement | undefined {
  const [overlap] = overlaps(placement);
  if (!overlap) return placement;
  if (tries === 0) return undefined;
  const [room, a, b] = overlap;
  const options = AXES.flatMap((name, axis) => {
    const isInOrder = squareOf(placement, a)[name] < squareOf(placement, b)[name];
    const [first, last] = isInOrder ? [a, b] : [b, a];
    return [
      constrain(placement, [2 * room + axis, 2 * first + axis, 1]) ?? [],
      constrain(placement, [2 * last + axis, 2 * room + axis, 1]) ?? [],
    ].flat();
  });
  const best = cheapest(options, (option) => totalLength(option) + 2 * overlaps(option).length);
  return best && separate(best, tries - 1);
}

/** Undefined if the edge can't be drawn true to the compass. */
function addEdge(placement: Placement, edge: Edge): Placement | undefined {
  const { from, to, step } = edge;
  const { coordinates, regionOf, edges } = placement;
  // If `to` is in another region, that region is moved next to `from` and joins its region.
  const joins = (room: number) =>
    regionOf[room] === regionOf[to] && regionOf[to] !== regionOf[from];
  const shift = minus(plus(squareOf(placement, from), step), squareOf(placement, to));
  const joined: Placement = {
    ...placement,
    coordinates: coordinates.map((value, at) =>
      joins(at >> 1) ? value + (at % 2 ? shift.y : shift.x) : value,
    ),
    regionOf: regionOf.map((region, room) => (joins(room) ? (regionOf[from] ?? 0) : region)),
    edges: [...edges, edge],
  };
  const constraints = AXES.flatMap((name, axis) => {
    const [a, b, gap] = [2 * from + axis, 2 * to + axis, Math.abs(step[name])];
    const both: Constraint[] = [
      [a, b, gap],
      [b, a, gap],
    ];
    return gap === 0 ? both : both.filter((_, at) => at === Number(step[name] < 0));
  });
  const constrained = constraints.reduce<Placement | undefined>(
    (soFar, constraint) => soFar && constrain(soFar, constraint),
    joined,
  );
  const result = constrained && separate(constrained);
  const longest = totalLength(placement) + (MAX_STRETCH[edge.rank] ?? 0);
  return result && totalLength(result) <= longest ? result : undefined;
}

/** Pushing leaves some links longer than they need be. Hill climbing shortens them again. */
function compact(start: Placement): Placement {
  let [best, length] = [start, totalLength(start)];
  for (const coordinate of start.coordinates.keys()) {
    for (const by of [-1, 1]) {
      const moved = push(best, coordinate, by);
      if (moved && totalLength(moved) < length && overlaps(moved).length === 0) {
        [best, length] = [moved, totalLength(moved)];
      }
    }
  }
  return best === start ? best : compact(best);
}

/**
 * Where links contradict each other, the order in which they are added decides which are kept.
 * So a few orders are tried, fewer for a large map, and the tidiest result is taken.
 */
function joinByCompass(rooms: number, edges: readonly Edge[]): Placement {
  const attempt = (order: readonly Edge[]) =>
    compact(
      order.reduce<Placement>((placement, edge) => addEdge(placement, edge) ?? placement, {
        coordinates: Array(2 * rooms).fill(0),
        regionOf: [...Array(rooms).keys()],
        constraints: [],
        edges: [],
      }),
    );
  const first = attempt(edges.toSorted((a, b) => a.rank - b.rank));
  if (first.edges.length === edges.length) return first;
  const others = Array.from({ length: Math.min(16, 60_000 / edges.length ** 2) }, (_, seed) => {
    // The sine gives noise that is the same on every run, so a world always gets the same map.
    const noisy = edges.map((edge, at) => ({
      edge,
      rank: edge.rank + Math.sin((seed + 1) * at * at),
    }));
    return attempt(noisy.sort((a, b) => a.rank - b.rank).map(({ edge }) => edge));
  });
  // The first room's links count for more, as they are all that a player sees at the start.
  const worth = ({ from, to }: Edge) => COST_OF_LEAVING_OUT * (from === 0 || to === 0 ? 3 : 1);
  const costOf = (each: Placement) => totalLength(each) - sum(each.edges.map(worth));
  return cheapest([first, ...others], costOf) ?? first;
}

const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Puts the regions on one grid. Small ones go first, so that an attic stays beside its stairs. */
function pack(placement: Placement, edges: readonly Edge[]): Map<number, Point> {
  const { regionOf } = placement;
  const rooms = [...regionOf.keys()];
  const regions = rooms.map((room) => rooms.filter((other) => regionOf[other] === regionOf[room]));
  const bothWays = edges.flatMap((edge) => [
    edge,
    { ...edge, from: edge.to, to: edge.from, step: minus(ORIGIN, edge.step) },
  ]);
  const placed = new Map<number, Point>();
  const taken = new Set<number>();

  while (placed.size < rooms.length) {
    const frontier = bothWays.filter(({ from, to }) => placed.has(from) && !placed.has(to));
    const exits = frontier.filter(({ rank }) => rank < RANK.jump);
    const onward = exits.length > 0 ? exits : frontier;
    const entry = cheapest(onward, ({ to }) => regions[to]?.length ?? 0);
    const first = entry?.to ?? rooms.findIndex((room) => !placed.has(room));
    const region = regions[first] ?? [];
    const entries = onward.filter(({ to }) => region.includes(to));

    const at = (room: number, shift = ORIGIN) =>
      placed.get(room) ?? plus(squareOf(placement, room), shift);
    const lineOf = ({ from, to }: Edge, shift = ORIGIN) => between(at(from, shift), at(to, shift));
    const shape = [
      ...region.map((room) => at(room)),
      ...placement.edges.flatMap((edge) => (region.includes(edge.from) ? lineOf(edge) : [])),
    ];
    const own = new Set(shape.map((square) => pointId(square)));
    // A margin round a large region shows that it is another floor, or another place.
    const margin = region.length > 3 ? NEIGHBOURS : [ORIGIN];
    const isFree = (shift: Point) =>
      shape.every((square) =>
        margin.every((by) => !taken.has(pointId(plus(plus(square, shift), by)))),
      );
    const costOf = (edge: Edge, shift: Point) => {
      const { x, y } = minus(at(edge.to, shift), at(edge.from, shift));
      const wrongWays =
        Number(edge.step.x && edge.step.x * x <= 0) + Number(edge.step.y && edge.step.y * y <= 0);
      const obstacles = lineOf(edge, shift).filter(
        (square) => taken.has(pointId(square)) || own.has(pointId(minus(square, shift))),
      );
      return Math.hypot(x, y) + (1.5 + region.length / 4) * wrongWays + obstacles.length;
    };

    const start = minus(placed.get(entry?.from ?? 0) ?? ORIGIN, at(first));
    const shift =
      cheapest(nearestFree(start, isFree), (each) =>
        sum(entries.map((edge) => costOf(edge, each))),
      ) ?? start;
    for (const square of shape) taken.add(pointId(plus(square, shift)));
    for (const square of entries.flatMap((edge) => lineOf(edge, shift))) taken.add(pointId(square));
    for (const room of region) placed.set(room, at(room, shift));
  }
  return placed;
}

/** Room → its column and row. No two rooms share a square. */
export function placeRooms(keys: readonly string[], links: readonly Link[]): Map<string, Point> {
  const edges = links.map((link) => edgeOf(link, keys));
  const regions = joinByCompass(
    keys.length,
    edges.filter(({ rank }) => rank < RANK.noCompass),
  );
  return new Map([...pack(regions, edges)].map(([room, square]) => [keys[room] ?? "", square]));
}
