// Points and boxes, for squares of a grid and for pixels alike.

/** `y` grows down the page. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point, times = 1) => ({
  x: a.x + b.x * times,
  y: a.y + b.y * times,
});
export const minus = (a: Point, b: Point) => plus(a, b, -1);
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const direction = ({ x, y }: Point): Point => ({ x: Math.sign(x), y: Math.sign(y) });

/** One number for a point, to keep in a set. No map within the limits is 10,000 steps wide. */
export const pointId = ({ x, y }: Point, layer = 0) => (layer * 1e4 + y) * 1e4 + x;

/** The squares that a straight line crosses, without its ends. */
export function between(a: Point, b: Point): Point[] {
  const { x, y } = minus(b, a);
  const steps = Math.max(Math.abs(x), Math.abs(y));
  const squares: Point[] = [];
  for (let at = 1; at < steps; at++) {
    squares.push({ x: a.x + Math.round((x * at) / steps), y: a.y + Math.round((y * at) / steps) });
  }
  return squares;
}

/** The few dozen free squares that are nearest to `centre`, ring by ring. */
export function nearestFree(centre: Point, isFree: (square: Point) => boolean): Point[] {
  const found: Point[] = [];
  for (let radius = 0; found.length < 40; radius++) {
    for (let y = radius; y >= -radius; y--) {
      for (let x = radius; x >= -radius; x -= Math.abs(y) === radius ? 1 : 2 * radius) {
        const square = plus(centre, { x, y });
        if (isFree(square)) found.push(square);
      }
    }
  }
  return found;
}

/** The first of `options` that has the least cost. */
export function cheapest<T>(options: readonly T[], costOf: (option: T) => number): T | undefined {
  const costs = options.map(costOf);
  return options[costs.indexOf(costs.reduce((a, b) => Math.min(a, b), Infinity))];
}
