// A chart as one SVG image, which follows the viewer's choice of light or dark.
import { escapeMarkup } from "../../common/text.ts";
import type { Chart } from "./chart.ts";
import { layOut } from "./layout.ts";
import { drawLegend } from "./legend.ts";
import { FONT_SIZES, measure, wrap } from "./lettering.ts";
import { drawLabel, drawLine, drawRoom, drawText, STYLE } from "./marks.ts";

const MARGIN = 20;
const NARROWEST = 280;

/** What a screen reader is told in place of the picture. */
function inWords({ rooms, passages }: Chart): string {
  const sentences = rooms.map(({ name, notes }) => {
    const onward = new Set(passages.filter(({ from }) => from === name).map(({ to }) => to));
    const remarks = notes.length > 0 ? ` (${notes.join(", ")})` : "";
    return `${name}${remarks}${onward.size > 0 ? ` leads to ${[...onward].join(", ")}` : ""}.`;
  });
  return sentences.join(" ");
}

/**
 * `heading: false` is for the page: it leaves out the title, and makes each room a button.
 * @throws InputError if the chart has too many rooms or links.
 */
export function drawChart(chart: Chart, { heading = true } = {}): string {
  const layout = layOut(chart);
  const inner = Math.ceil(Math.max(layout.width, NARROWEST));
  const title = heading ? wrap(chart.title, "title", inner / FONT_SIZES.title / 1.12) : [];
  const top = MARGIN + (heading ? measure(title).height + MARGIN : 0);
  const legendTop = top + layout.height + MARGIN;
  const legend = drawLegend(layout, { x: MARGIN, y: legendTop }, inner);
  const footnotes = chart.footnotes.flatMap((text) => wrap(text, "way", inner / FONT_SIZES.way));
  const footnotesTop = legendTop + legend.height + 4;
  const width = inner + 2 * MARGIN;
  const height = Math.ceil(footnotesTop + measure(footnotes).height + MARGIN);

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
      `viewBox="0 0 ${width} ${height}" role="${heading ? "img" : "group"}" font-family="system-ui, sans-serif">`,
    `<title>Map of ${escapeMarkup(chart.title)}</title>`,
    `<desc>${escapeMarkup(inWords(chart))}</desc>`,
    STYLE,
    `<rect class="map-paper" width="${width}" height="${height}"/>`,
    drawText(title, { x: MARGIN, y: MARGIN }, "start"),
    `<g transform="translate(${Math.round((width - layout.width) / 2)},${top})">`,
    ...layout.links.map(drawLine),
    ...layout.links.map(({ label }) => drawLabel(label)),
    ...layout.rooms.map(({ room, ...box }) =>
      heading || room.role === "anywhere"
        ? drawRoom(box, room.role)
        : `<g role="button" tabindex="0" data-room="${escapeMarkup(room.name)}">${drawRoom(box, room.role)}</g>`,
    ),
    "</g>",
    legend.svg,
    drawText(footnotes, { x: MARGIN, y: footnotesTop }, "start"),
    "</svg>",
  ]
    .filter((part) => part !== "")
    .join("\n");
}
