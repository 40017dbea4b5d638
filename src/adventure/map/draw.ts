// A map as one SVG image with a legend. It follows the viewer's choice of light or dark.
import { escapeMarkup } from "../../common/text.ts";
import type { Point } from "./geometry.ts";
import type { Layout, MapGraph, PlacedLink } from "./graph.ts";
import { layOut } from "./layout.ts";
import { drawLabel, drawLine, drawRoom, drawText, type LineStyle, STYLE } from "./svg.ts";
import { BOLD_WIDTH, FONT_SIZES, measure, type TextLine, type TextStyle, wrap } from "./text.ts";

const MARGIN = 20;
const NARROWEST = 280;
const SAMPLE_WIDTH = 34;
const LEGEND_ROW = 22;

function styleOf({ link: { kind, ends, passages } }: PlacedLink, { rooms }: MapGraph): LineStyle {
  const goal = rooms.find(({ key }) => key === ends[1]);
  // The player can't tell that an exit is one-way while a way back may be still to find.
  const isKnown = goal?.role !== "unvisited" && !goal?.untaken?.length;
  return {
    kind,
    isOneWay: isKnown && passages.every(({ to }) => to === ends[1]),
    hasDoor: passages.some(({ door }) => door !== undefined),
  };
}

/** Explains the marks that the map uses, in rows of the given `width` from `corner`. */
function drawLegend(layout: Layout, styles: readonly LineStyle[], corner: Point, width: number) {
  const line = (style: LineStyle) => (at: Point) =>
    drawLine([at, { ...at, x: at.x + SAMPLE_WIDTH }], style);
  const text = (sample: string, style: TextStyle) => (at: Point) =>
    drawText([{ text: sample, style }], { x: at.x + SAMPLE_WIDTH, y: at.y - 8 }, "end");
  const box = ({ x, y }: Point) =>
    drawRoom(
      { x: x + SAMPLE_WIDTH / 2, y, width: SAMPLE_WIDTH, height: 14, lines: [] },
      "unvisited",
    );
  const lines = [...layout.rooms, ...layout.labels].flatMap((each) => each.lines);
  const hasSign = (sign: string) =>
    lines.some((each) => each.style === "way" && each.text.includes(sign));
  const entries: [meaning: string, isUsed: boolean, drawSample: (left: Point) => string][] = [
    [
      "exit",
      styles.some(({ kind, isOneWay }) => kind === "open" && !isOneWay),
      line({ kind: "open" }),
    ],
    [
      "one way only",
      styles.some(({ kind, isOneWay }) => kind !== "jump" && isOneWay),
      line({ kind: "open", isOneWay: true }),
    ],
    ["gated exit", styles.some(({ kind }) => kind === "gated"), line({ kind: "gated" })],
    ["door", styles.some(({ hasDoor }) => hasDoor), line({ kind: "open", hasDoor: true })],
    [
      "jump by an action",
      styles.some(({ kind }) => kind === "jump"),
      line({ kind: "jump", isOneWay: true }),
    ],
    ["leads back here", hasSign("↺"), text("↺", "way")],
    ["not taken yet", hasSign("?"), text("?", "way")],
    ["item", lines.some(({ style }) => style === "item"), text("Abc", "item")],
    ["scenery", lines.some(({ style }) => style === "scenery"), text("Abc", "scenery")],
    ["not visited yet", layout.rooms.some(({ room }) => room.role === "unvisited"), box],
  ];

  let svg = "";
  let [across, rows] = [width, 0];
  for (const [meaning, isUsed, drawSample] of entries) {
    if (!isUsed) continue;
    const caption: TextLine[] = [{ text: meaning, style: "way" }];
    const needed = SAMPLE_WIDTH + 8 + measure(caption).width;
    if (across + needed > width) [across, rows] = [0, rows + 1];
    const [x, y] = [corner.x + across, corner.y + (rows - 0.5) * LEGEND_ROW];
    svg += drawSample({ x, y }) + drawText(caption, { x: x + SAMPLE_WIDTH + 8, y: y - 7 }, "start");
    across += needed + 18;
  }
  return { svg, height: rows * LEGEND_ROW };
}

/** What a screen reader is told in place of the picture. */
function describe({ rooms, passages }: MapGraph): string {
  const names = new Map(rooms.map(({ key, name }) => [key, name]));
  const sentences = rooms.map(({ key, name, notes }) => {
    const onward = new Set(
      passages.filter(({ from }) => from === key).map(({ to }) => names.get(to)),
    );
    const remarks = notes.length > 0 ? ` (${notes.join(", ")})` : "";
    return `${name}${remarks}${onward.size > 0 ? ` leads to ${[...onward].join(", ")}` : ""}.`;
  });
  return sentences.join(" ");
}

/**
 * `inPage` leaves out the title, which the page shows itself, and makes each room a button.
 * @throws InputError if the map is past the limits.
 */
export function drawMap(graph: MapGraph, { inPage = false } = {}): string {
  const layout = layOut(graph);
  const styles = layout.links.map((link) => styleOf(link, graph));
  const inner = Math.ceil(Math.max(layout.width, NARROWEST));
  const title = inPage ? [] : wrap(graph.title, "title", inner / FONT_SIZES.title / BOLD_WIDTH);
  const top = MARGIN + (inPage ? 0 : measure(title).height + MARGIN);
  const legendTop = top + layout.height + MARGIN;
  const legend = drawLegend(layout, styles, { x: MARGIN, y: legendTop }, inner);
  const footnotes = graph.footnotes.flatMap((text) => wrap(text, "way", inner / FONT_SIZES.way));
  const footnotesTop = legendTop + legend.height + 4;
  const width = inner + 2 * MARGIN;
  const height = Math.ceil(footnotesTop + measure(footnotes).height + MARGIN);

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
      `viewBox="0 0 ${width} ${height}" role="${inPage ? "group" : "img"}" font-family="system-ui, sans-serif">`,
    `<title>Map of ${escapeMarkup(graph.title)}</title>`,
    `<desc>${escapeMarkup(describe(graph))}</desc>`,
    STYLE,
    `<rect class="map-paper" width="${width}" height="${height}"/>`,
    drawText(title, { x: MARGIN, y: MARGIN }, "start"),
    `<g transform="translate(${Math.round((width - layout.width) / 2)},${top})">`,
    ...layout.links.map((link) => drawLine(link.points, styleOf(link, graph))),
    ...layout.rooms.map(({ room, ...box }) =>
      !inPage || room.role === "anywhere"
        ? drawRoom(box, room.role)
        : `<g role="button" tabindex="0" data-room="${escapeMarkup(room.key)}">${drawRoom(box, room.role)}</g>`,
    ),
    ...layout.labels.map(drawLabel),
    "</g>",
    legend.svg,
    drawText(footnotes, { x: MARGIN, y: footnotesTop }, "start"),
    "</svg>",
  ]
    .filter((part) => part !== "")
    .join("\n");
}
