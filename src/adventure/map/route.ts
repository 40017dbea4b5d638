// Straightens links so that none passes behind a room or a label. The layout is in rows:
// a link goes straight down through each row, and slants only in the gaps between them.
import type { Size } from "./lettering.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Its point is its centre. */
export type Rectangle = Point & Size;

/** A link from an upper room to a lower one, with one point in each row that lies between. */
export interface Course {
  readonly upper: Rectangle;
  readonly lower: Rectangle;
  readonly via: readonly Point[];
}

const PORT_SPACING = 22;
/** The straight end of a link: room for an arrowhead. */
const STUB = 12;

/** Spreads links along one side of each room, in the order that keeps them from crossing. */
function ports(courses: readonly Course[], end: "upper" | "lower"): Map<Course, number> {
  const heading = ({ via }: Course) => via.at(end === "upper" ? 0 : -1)?.x ?? 0;
  const byRoom = new Map<Rectangle, Course[]>();
  for (const course of courses.toSorted((a, b) => heading(a) - heading(b))) {
    byRoom.set(course[end], [...(byRoom.get(course[end]) ?? []), course]);
  }
  const places = new Map<Course, number>();
  for (const [{ x, width }, group] of byRoom) {
    const spacing = Math.min(PORT_SPACING, (width - 12) / group.length);
    for (const [at, course] of group.entries()) {
      places.set(course, x + (at - (group.length - 1) / 2) * spacing);
    }
  }
  return places;
}

/** The points of each course, from the top down. `boxes` are all the rooms and labels. */
export function route(courses: readonly Course[], boxes: readonly Rectangle[]): Point[][] {
  const rowHeights = new Map<number, number>();
  for (const { y, height } of boxes) rowHeights.set(y, Math.max(height, rowHeights.get(y) ?? 0));
  const reach = (y: number) => (rowHeights.get(y) ?? 0) / 2;
  const [starts, ends] = [ports(courses, "upper"), ports(courses, "lower")];

  return courses.map((course) => {
    const { upper, lower, via } = course;
    const [start, end] = [starts.get(course) ?? upper.x, ends.get(course) ?? lower.x];
    return [
      { x: start, y: upper.y + upper.height / 2 },
      { x: start, y: upper.y + reach(upper.y) + STUB },
      ...via.flatMap(({ x, y }) =>
        reach(y) === 0 ? [] : [-1, 1].map((side) => ({ x, y: y + side * (reach(y) + 4) })),
      ),
      { x: end, y: lower.y - reach(lower.y) - STUB },
      { x: end, y: lower.y - lower.height / 2 },
    ];
  });
}
