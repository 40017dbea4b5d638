// Decides which of two linked rooms goes above the other, and which to the left.
import { foldWay } from "../rules/ways.ts";
import type { Chart, ChartRoom, Passage } from "./chart.ts";

interface Bearing {
  readonly across: number;
  readonly down: number;
}

/** Anything but north and up leads down the page, so that a map reads from its start. */
function stepOf({ way = "", kind }: Passage): Bearing {
  const word = kind === "jump" ? "" : foldWay(way);
  const across =
    Number(/^(north|south)?east$/.test(word)) - Number(/^(north|south)?west$/.test(word));
  return { across, down: /^(north(east|west)?|up)$/.test(word) ? -1 : 1 };
}

/** Walks outwards from the first room, adding up the steps. The result is in walking order. */
function bearingsOf({ rooms, passages }: Chart): Map<string, Bearing> {
  const steps = new Map(rooms.map(({ name }) => [name, [] as [string, Bearing][]]));
  for (const passage of passages) steps.get(passage.from)?.push([passage.to, stepOf(passage)]);

  const bearings = new Map<string, Bearing>();
  for (const { name } of rooms) {
    if (bearings.has(name)) continue;
    const reached = new Map([[name, { across: 0, down: 0 }]]);
    for (const [room, here] of reached) {
      bearings.set(room, here);
      for (const [next, { across, down }] of steps.get(room) ?? []) {
        if (reached.has(next) || bearings.has(next)) continue;
        reached.set(next, { across: here.across + across, down: here.down + down });
      }
    }
  }
  return bearings;
}

/** 1 for a passage that leads east, -1 for west, and otherwise 0. */
export function eastwardness(passage: Passage): number {
  return stepOf(passage).across;
}

/** The rooms from the top of the page to the bottom, and within a row from west to east. */
export function readingOrder(chart: Chart): ChartRoom[] {
  const rooms = new Map(chart.rooms.map((room) => [room.name, room]));
  return [...bearingsOf(chart)]
    .sort(([, a], [, b]) => a.down - b.down || a.across - b.across)
    .flatMap(([name]) => rooms.get(name) ?? []);
}
