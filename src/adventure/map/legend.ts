// The key under a map. It explains only the marks that the map uses.
import type { Layout, PlacedLink } from "./layout.ts";
import { type Line, measure } from "./lettering.ts";
import { drawLine, drawRoom, drawText } from "./marks.ts";
import type { Point } from "./route.ts";

interface Key {
  readonly meaning: string;
  readonly isUsed: (layout: Layout) => boolean;
  /** Draws a sample, starting at `left`. */
  readonly sample: (left: Point) => string;
}

const SAMPLE_WIDTH = 34;
const ROW_HEIGHT = 22;

function lineKey(
  meaning: string,
  kind: PlacedLink["kind"],
  oneWay: boolean,
  isUsed: (link: PlacedLink) => boolean,
): Key {
  return {
    meaning,
    isUsed: ({ links }) => links.some(isUsed),
    sample: ({ x, y }) =>
      drawLine({
        kind,
        oneWay,
        points: [
          { x, y },
          { x: x + SAMPLE_WIDTH, y },
        ],
      }),
  };
}

function itemKey(meaning: string, style: "item" | "scenery"): Key {
  return {
    meaning,
    isUsed: ({ rooms }) => rooms.some(({ lines }) => lines.some((line) => line.style === style)),
    sample: ({ x, y }) =>
      drawText([{ text: "Abc", style }], { x: x + SAMPLE_WIDTH, y: y - 8 }, "end"),
  };
}

const KEYS: readonly Key[] = [
  lineKey("exit", "open", false, ({ kind, oneWay }) => kind === "open" && !oneWay),
  lineKey("one way only", "open", true, ({ kind, oneWay }) => kind !== "jump" && oneWay),
  lineKey("gated exit", "gated", false, ({ kind }) => kind === "gated"),
  lineKey("jump by an action", "jump", true, ({ kind }) => kind === "jump"),
  itemKey("item", "item"),
  itemKey("scenery", "scenery"),
  {
    meaning: "not visited yet",
    isUsed: ({ rooms }) => rooms.some(({ room }) => room.role === "unvisited"),
    sample: ({ x, y }) =>
      drawRoom(
        { x: x + SAMPLE_WIDTH / 2, y, width: SAMPLE_WIDTH, height: 14, lines: [] },
        "unvisited",
      ),
  },
];

/** Fills rows of the given `width`, from `corner`. */
export function drawLegend(layout: Layout, corner: Point, width: number) {
  let svg = "";
  let [across, rows] = [width, 0];
  for (const { meaning, sample } of KEYS.filter((key) => key.isUsed(layout))) {
    const caption: Line[] = [{ text: meaning, style: "way" }];
    const needed = SAMPLE_WIDTH + 8 + measure(caption).width;
    if (across + needed > width) [across, rows] = [0, rows + 1];
    const [x, y] = [corner.x + across, corner.y + (rows - 0.5) * ROW_HEIGHT];
    svg += sample({ x, y }) + drawText(caption, { x: x + SAMPLE_WIDTH + 8, y: y - 7 }, "start");
    across += needed + 18;
  }
  return { svg, height: rows * ROW_HEIGHT };
}
