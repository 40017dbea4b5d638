// Finds a line for each link of a map. A line leaves a room's box at a port: the middle of
// a side or a corner for a point of the compass, and between those for any other way.
//
// Lines run on a fine grid, with eight steps to a square. A box covers steps 0 to 4 of its square,
// and steps 5 to 7 are the gap before the next box, so a line can always get past.
import {
  between,
  direction,
  distance,
  minus,
  ORIGIN,
  type Point,
  plus,
  pointId,
} from "./geometry.ts";

export const STEPS_PER_SQUARE = 8;

/** What a line costs, against 1 for each step of its length. */
const COST = { bend: 2, crossing: 3, overlap: 12, sharedPort: 24 };

/** The total length of the pairs of ports to try for one link. A long line takes longer to cost. */
const MAX_EFFORT = 1_500;

/** A point on the edge of a box, and the direction that leads away from the box. */
export type Port = Point & { readonly outward: Point };

/** Every port of a box, as steps from its centre. */
const OFFSETS = [-2, -1, 0, 1, 2]
  .flatMap((y) => [2, 1, 0, -1, -2].map((x) => ({ x, y })))
  .filter(({ x, y }) => Math.max(x * x, y * y) === 4);

/** The one port for a compass `step`. With no step, the ports between the points of the compass. */
export function portsOf(square: Point, step: Point | undefined): Port[] {
  const centre = plus({ x: 2, y: 2 }, square, STEPS_PER_SQUARE);
  const offsets = step ? [plus(step, step)] : OFFSETS.filter(({ x, y }) => (x + y) % 2 !== 0);
  return offsets.map((offset) => ({
    ...plus(centre, offset),
    outward: { x: Math.trunc(offset.x / 2), y: Math.trunc(offset.y / 2) },
  }));
}

/** The middles of the sides come first, and are taken where others would do no better. */
export function allPortsOf(square: Point): Port[] {
  const middles = [-1, 1].flatMap((by) => [
    { x: by, y: 0 },
    { x: 0, y: by },
  ]);
  return [...middles, undefined].flatMap((step) => portsOf(square, step));
}

/** The corners of each line to try from `a` to `b`. Its middle part lies near one or the other. */
function patterns(a: Point, b: Point): Point[][] {
  return [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6].flatMap((by) =>
    [a, b].flatMap(({ x, y }) => [
      [a, b].map((end) => ({ x: x + by, y: end.y })),
      [a, b].map((end) => ({ x: end.x, y: y + by })),
    ]),
  );
}

/** Its lines miss every box and, where they can, the lines that it found before. */
export class Router {
  readonly #used = new Set<number>();
  readonly #isBlocked: (point: Point) => boolean;

  /** `squares` are those that hold a box. */
  constructor(squares: readonly Point[]) {
    const boxes = new Set(squares.map((square) => pointId(square)));
    const [isInColumns, isInRows] = (["x", "y"] as const).map((axis) => {
      const steps = squares.map((square) => square[axis] * STEPS_PER_SQUARE);
      const [least, most] = [Math.min(...steps) - 3, Math.max(...steps) + 7];
      return (step: number) => step >= least && step <= most;
    });
    this.#isBlocked = ({ x, y }) => {
      const square = { x: Math.floor(x / STEPS_PER_SQUARE), y: Math.floor(y / STEPS_PER_SQUARE) };
      const isInside = x - square.x * STEPS_PER_SQUARE <= 4 && y - square.y * STEPS_PER_SQUARE <= 4;
      return (isInside && boxes.has(pointId(square))) || !isInColumns?.(x) || !isInRows?.(y);
    };
  }

  isUsed(point: Point): boolean {
    return this.#used.has(pointId(point));
  }

  reserve(path: readonly Point[]): void {
    path.forEach((point, at) => {
      for (const step of [point, ...between(path[at - 1] ?? point, point)]) {
        this.#used.add(pointId(step));
      }
    });
  }

  /** Pattern routing: the cheapest found of the straight, L- and Z-shaped lines between ports. */
  route(starts: readonly Port[], ends: readonly Port[]): Point[] {
    const stubs = (ports: readonly Port[]) =>
      ports.flatMap((port) => {
        const cost = this.isUsed(port) ? COST.sharedPort : 0;
        return [2, 1, 3].map((length) => ({
          port,
          length,
          cost,
          tip: plus(port, port.outward, length),
        }));
      });
    const pairs = stubs(starts).flatMap((a) =>
      stubs(ends).map((b) => {
        const { x, y } = minus(b.tip, a.tip);
        // Only a line from corner to corner may slant, as any other would graze the boxes.
        const slants =
          x * x === y * y &&
          [a, b].every(({ port }) => port.outward.x * port.outward.y * x * y > 0);
        const steps = a.length + b.length + Math.abs(x) + (slants ? 0 : Math.abs(y));
        return { a, b, slants, lowerBound: a.cost + b.cost + steps };
      }),
    );
    let best = { cost: Infinity, path: [] as Point[] };
    let effort = 0;
    for (const { a, b, slants, lowerBound } of pairs.sort((p, q) => p.lowerBound - q.lowerBound)) {
      if (lowerBound >= best.cost || (effort > MAX_EFFORT && best.cost < Infinity)) break;
      effort += lowerBound;
      for (const middle of slants ? [[], ...patterns(a.tip, b.tip)] : patterns(a.tip, b.tip)) {
        const path = [a.port, a.tip, ...middle, b.tip, b.port];
        const cost = this.#cost(path, a.cost + b.cost, best.cost);
        if (cost < best.cost) best = { cost, path };
      }
    }
    this.reserve(best.path);
    return best.path;
  }

  /** Infinity if the path touches a box, or as soon as its cost passes `limit`. */
  #cost(path: readonly Point[], initial: number, limit: number): number {
    let [cost, wasUsed] = [initial, false];
    let [point = ORIGIN] = path;
    let heading: Point | undefined;
    const goal = pointId(path.at(-1) ?? point);
    for (const corner of path) {
      const step = direction(minus(corner, point));
      if (!step.x && !step.y) continue;
      if (heading) cost += COST.bend * distance(step, heading) ** 1.5;
      heading = step;
      while (point.x !== corner.x || point.y !== corner.y) {
        point = plus(point, step);
        const isUsed = this.isUsed(point);
        cost += 1 + (isUsed ? (wasUsed ? COST.overlap : COST.crossing) : 0);
        wasUsed = isUsed;
        if (cost >= limit || (this.#isBlocked(point) && pointId(point) !== goal)) return Infinity;
      }
    }
    return cost;
  }
}
