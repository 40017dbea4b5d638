// The shapes that a map is made of, as SVG: boxes, lines, arrowheads and text.
import { escapeMarkup } from "../../common/text.ts";
import { distance, type Point } from "./geometry.ts";
import type { Box, MapRoom, Passage } from "./graph.ts";
import { FONT_SIZES, lineHeight, type TextLine } from "./text.ts";

/** Each colour, light and dark. The names are those of the page's palette, which it uses instead. */
const COLOURS = {
  paper: ["#fbf8f1", "#1c1a17"],
  sunk: ["#ffffff", "#2a2723"],
  ink: ["#2a2520", "#efe9df"],
  faint: ["#675f55", "#b3aa9c"],
  accent: ["#1d6a4f", "#7fd1ad"],
  tint: ["#e2f1e8", "#1f382d"],
  caution: ["#9c4a00", "#f0ac62"],
  magenta: ["#6941a5", "#c3a6f2"],
} as const;

export function cssRules(colour: (name: keyof typeof COLOURS) => string): string {
  return [
    `.map-paper{fill:${colour("paper")}}`,
    `.map-room,.map-door{fill:${colour("sunk")};stroke:${colour("faint")}}`,
    `.map-start,.map-current{fill:${colour("tint")};stroke:${colour("accent")};stroke-width:2.5}`,
    `.map-unvisited,.map-anywhere{fill:${colour("paper")};stroke-dasharray:4 3}`,
    `.map-line{fill:none;stroke:${colour("faint")};stroke-width:1.5}`,
    `.map-line.map-gated{stroke:${colour("caution")};stroke-dasharray:7 4}`,
    `.map-line.map-jump{stroke:${colour("magenta")};stroke-width:2;stroke-dasharray:.1 5;stroke-linecap:round}`,
    `.map-title,.map-name,.map-item{fill:${colour("ink")}}`,
    `.map-title,.map-name{font-weight:600}`,
    `.map-scenery{font-style:italic}`,
    `.map-scenery,.map-way,.map-head{fill:${colour("faint")}}`,
    `.map-note{fill:${colour("accent")}}`,
    `.map-gate,.map-head.map-gated{fill:${colour("caution")}}`,
    `.map-cause,.map-head.map-jump{fill:${colour("magenta")}}`,
  ].join("");
}

const [LIGHT, DARK] = ([0, 1] as const).map((theme) => cssRules((name) => COLOURS[name][theme]));

/** Colours are written out, as image viewers do not all know CSS variables. */
export const STYLE = `<style>${LIGHT}@media(prefers-color-scheme:dark){${DARK}}</style>`;

const round = (value: number) => Math.round(value * 10) / 10;
const pair = ({ x, y }: Point) => `${round(x)},${round(y)}`;

/** Lines one under another, from `top`. */
export function drawText(
  lines: readonly TextLine[],
  top: Point,
  anchor: "start" | "middle" | "end",
): string {
  let { y } = top;
  const drawn = lines.map((line) => {
    const size = FONT_SIZES[line.style];
    const place = `x="${round(top.x)}" y="${round(y + size)}" text-anchor="${anchor}"`;
    y += lineHeight(line);
    return `<text class="map-${line.style}" ${place} font-size="${size}">${escapeMarkup(line.text)}</text>`;
  });
  return drawn.join("");
}

function drawBox({ x, y, width, height, lines }: Box, classes: string): string {
  const corner = `x="${round(x - width / 2)}" y="${round(y - height / 2)}"`;
  const top = y - lines.reduce((sum, line) => sum + lineHeight(line), 0) / 2;
  const outline = `<rect class="${classes}" ${corner} width="${width}" height="${height}" rx="6"/>`;
  return outline + drawText(lines, { x, y: top }, "middle");
}

export function drawRoom(box: Box, role: MapRoom["role"]): string {
  return drawBox(box, `map-room map-${role}`);
}

/** The paper behind a label hides the line that it is on. */
export function drawLabel(box: Box): string {
  return drawBox(box, "map-paper");
}

/** Straight lines through `points`, with their corners rounded. */
function smoothPath(points: readonly Point[]): string {
  const towards = (from: Point, to: Point) => {
    const share = Math.min(0.5, 16 / Math.hypot(to.x - from.x, to.y - from.y));
    return pair({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  };
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${pair(point)}`;
    return `L${towards(point, before)}Q${pair(point)} ${towards(point, after)}`;
  });
  return steps.join("");
}

export interface LineStyle {
  readonly kind: Passage["kind"];
  readonly isOneWay?: boolean;
  readonly hasDoor?: boolean;
}

/** A transform that moves a shape `share` of the way from `a` to `b`, and turns it to face `b`. */
function along(a: Point, b: Point, share: number): string {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const angle = round((Math.atan2(y, x) * 180) / Math.PI);
  return `transform="translate(${pair({ x: a.x + x * share, y: a.y + y * share })}) rotate(${angle})"`;
}

export function drawLine(path: readonly Point[], { kind, isOneWay, hasDoor }: LineStyle): string {
  // Only the ends and the corners are kept.
  const points = path
    .filter((point, at) => at === 0 || pair(point) !== pair(path[at - 1] ?? point))
    .filter(({ x, y }, at, all) => {
      const [before, after] = [all[at - 1], all[at + 1]];
      if (!before || !after) return true;
      return Math.abs((x - before.x) * (after.y - y) - (y - before.y) * (after.x - x)) > 0.01;
    });
  let svg = `<path class="map-line map-${kind}" d="${smoothPath(points)}"/>`;
  // A door goes near the start of the first long stretch, clear of any label at its end.
  const long = Math.max(
    0,
    points.findIndex((point, at) => distance(point, points[at + 1] ?? point) > 30),
  );
  const [a, b, before, tip] = [points[long], points[long + 1], points.at(-2), points.at(-1)];
  if (hasDoor && a && b) {
    const share = Math.min(0.5, 36 / distance(a, b));
    svg += `<path class="map-door" d="M-3,-7H3V7H-3Z" ${along(a, b, share)}/>`;
  }
  if (isOneWay && before && tip) {
    svg += `<path class="map-head map-${kind}" d="M0,0L-11,5V-5Z" ${along(before, tip, 1)}/>`;
  }
  return svg;
}
