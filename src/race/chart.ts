// The chart of chance against distance, as SVG that stands alone or sits in a page.
import { counted, escapeMarkup, withCommas } from "../common/text.ts";
import { type Odds, type OddsOptions, oddsOver } from "./odds.ts";
import { checkRules } from "./options.ts";
import { type Colour, rivals, teamColours } from "./teams.ts";
import { describeChance, describeCourse } from "./wording.ts";

/** Even a short race's chart goes this far, so that it shows where the chances are heading. */
const SHORTEST_CHART = 1000;
/** Over the first few turns the chances swing from mile to mile, so every mile is plotted. */
const EVERY_MILE_UNTIL = 50;
const POINTS_PER_TENFOLD = 12;
/** More lines than this cannot be told apart. */
const MAX_CURVES = 6;

/** Chances against distance. */
interface Curves {
  /** A line for each team or racer, with its shortest distance first. */
  curves: { name: string; colour: Colour; points: { distance: number; win: number }[] }[];
  /** How many others were left out, because their best chances were the lowest. */
  omitted: number;
  /** The race's own distance. */
  distance: number;
  finish: Odds["finish"];
}

/** Every short distance, longer ones evenly spaced on a logarithmic scale, and `distance` itself. */
function distancesAround(distance: number): number[] {
  const count = Math.log10(Math.max(distance, SHORTEST_CHART)) * POINTS_PER_TENFOLD + 1;
  const spaced = Array.from({ length: count }, (_, index) => 10 ** (index / POINTS_PER_TENFOLD));
  const short = Array.from({ length: EVERY_MILE_UNTIL }, (_, index) => index + 1);
  return [...new Set([...short, ...spaced.map(Math.round), distance])].sort((a, b) => a - b);
}

/** A curve for each team, or for each racer if they are all in one team. */
export function chanceCurves(options: OddsOptions): Curves {
  const { distance, finish } = checkRules(options);
  const all = oddsOver(distancesAround(distance), options);
  const names = rivals(all[0] as Odds).map(({ name }) => name);
  const curves = [...teamColours(names)].map(([name, colour], index) => {
    const points = all.map((odds) => ({
      distance: odds.distance,
      win: rivals(odds)[index]?.win ?? 0,
    }));
    return { name, colour, points };
  });
  const best = ({ points }: (typeof curves)[number]) => Math.max(...points.map(({ win }) => win));
  const drawn = curves.toSorted((a, b) => best(b) - best(a)).slice(0, MAX_CURVES);
  return {
    curves: curves.filter((curve) => drawn.includes(curve)),
    omitted: curves.length - drawn.length,
    distance,
    finish,
  };
}

type Curve = Curves["curves"][number];

/** The chart is laid out for a phone, and scales up from there. */
const WIDTH = 360;
const PLOT = { left: 46, right: 340, top: 42, bottom: 222 };
const KEY = { top: 284, rowHeight: 20, nameLeft: 54, nameWidth: 220 };
const DASHES = ["none", "7 4", "1 5", "11 4 1 4", "3 4", "14 6"];

const INKS: Record<Colour | "paper" | "text" | "grid", [light: string, dark: string]> = {
  paper: ["#ffffff", "#17191e"],
  text: ["#23262d", "#e4e6eb"],
  grid: ["#d9dce2", "#3a3f4a"],
  blue: ["#1b5fc4", "#74b0ff"],
  red: ["#c5302b", "#ff8a80"],
  green: ["#1d7a3e", "#6fd08c"],
  magenta: ["#9438a8", "#dc9bf0"],
  yellow: ["#8f6400", "#e9c253"],
  cyan: ["#0b7682", "#5fd3df"],
};

/** Sets `currentColor` for an element. The style sheet replaces it in the dark. */
function ink(name: keyof typeof INKS): string {
  return `class="race-chart-${name}" color="${INKS[name][0]}"`;
}

/** The dark theme. The light one is in attributes, for viewers that ignore style sheets. */
function darkStyle(): string {
  const rules = Object.entries(INKS).map(
    ([name, [, dark]]) => `.race-chart-${name}{color:${dark}}`,
  );
  return `<style>@media (prefers-color-scheme:dark){${rules.join("")}}</style>`;
}

/** Some words at a point. Every piece of text in the picture is escaped here. */
function text(x: number, y: number, words: string, attributes = ""): string {
  return `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${escapeMarkup(words)}</text>`;
}

/** How far down the picture a chance lies. */
function yOf(chance: number): number {
  return Number((PLOT.bottom - chance * (PLOT.bottom - PLOT.top)).toFixed(1));
}

/** How far across a distance lies, on a logarithmic scale that ends at `longest`. */
function xOf(distance: number, longest: number): number {
  const part = Math.log(distance) / Math.log(longest);
  return Number((PLOT.left + part * (PLOT.right - PLOT.left)).toFixed(1));
}

/** The grid and its labels. */
function axes(longest: number): string[] {
  const rule = (path: string) => `<path d="${path}" ${ink("grid")} stroke="currentColor"/>`;
  const chances = [0, 0.25, 0.5, 0.75, 1].flatMap((chance) => [
    rule(`M${PLOT.left} ${yOf(chance)}H${PLOT.right}`),
    text(PLOT.left - 6, yOf(chance) + 4, `${chance * 100}%`, 'text-anchor="end"'),
  ]);
  const powers = Array.from(String(longest), (_, power) => 10 ** power);
  const distances = powers.flatMap((miles) => {
    const label = miles < 1e4 ? withCommas(miles) : miles < 1e6 ? `${miles / 1e3}k` : "1M";
    return [
      rule(`M${xOf(miles, longest)} ${PLOT.top}V${PLOT.bottom}`),
      text(xOf(miles, longest), PLOT.bottom + 17, label, 'text-anchor="middle"'),
    ];
  });
  const middle = (PLOT.left + PLOT.right) / 2;
  const caption = text(middle, PLOT.bottom + 34, "Distance in miles", 'text-anchor="middle"');
  return [...chances, ...distances, caption];
}

/** A curve's chance at one of its distances. */
function chanceAt({ points }: Curve, distance: number): number {
  return points.find((point) => point.distance === distance)?.win ?? 0;
}

/** Squeezes a name that might run into its chance. Other scripts may have wide letters. */
function squeeze(name: string): string {
  const widths = Array.from(name, (letter) => (/[\u1100-\u{10ffff}MWmw]/u.test(letter) ? 13 : 7.5));
  const fits = widths.reduce((sum, width) => sum + width, 0) <= KEY.nameWidth;
  return fits ? "" : `textLength="${KEY.nameWidth}" lengthAdjust="spacingAndGlyphs"`;
}

/** Each curve with a dot at the race's own distance, and its row of the key. */
function lines({ curves, distance }: Curves, longest: number): string[] {
  return curves.flatMap((curve, index) => {
    const route = curve.points.map((point) => `${xOf(point.distance, longest)} ${yOf(point.win)}`);
    const chance = chanceAt(curve, distance);
    const y = KEY.top + (index + 1) * KEY.rowHeight;
    const pen = `fill="none" stroke="currentColor" stroke-dasharray="${DASHES[index]}"`;
    return [
      `<g ${ink(curve.colour)} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">`,
      `<path d="M${route.join("L")}" ${pen}/>`,
      `<path d="M12 ${y - 4}h34" ${pen}/>`,
      `<circle cx="${xOf(distance, longest)}" cy="${yOf(chance)}" r="4" fill="currentColor"/>`,
      "</g>",
      text(KEY.nameLeft, y, curve.name, squeeze(curve.name)),
      text(WIDTH - 12, y, describeChance(chance), 'text-anchor="end"'),
    ];
  });
}

/** What the picture shows, for someone who cannot see it. */
function describeCurves({ curves, distance }: Curves, longest: number): string {
  const stops = [...new Set([1, distance, longest])];
  const sentences = curves.map((curve) => {
    const facts = stops.map(
      (at) => `${describeChance(chanceAt(curve, at))} at ${counted(at, "mile")}`,
    );
    return `${curve.name}: ${facts.join(", ")}.`;
  });
  return sentences.join(" ");
}

/**
 * An SVG chart of each team's exact chance, from 1 mile to 1000 or to the race's distance if
 * that is longer. The race's own distance is marked.
 * @throws InputError whenever `raceOdds` would.
 */
export function oddsChart(options: OddsOptions = {}): string {
  const chart = chanceCurves(options);
  const { curves, omitted, distance, finish } = chart;
  const longest = curves[0]?.points.at(-1)?.distance ?? distance;
  const height = KEY.top + (curves.length + (omitted > 0 ? 1 : 0)) * KEY.rowHeight + 14;
  const title = "Chance of winning, by distance";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13">`,
    `<title>${title}</title>`,
    `<desc>${escapeMarkup(describeCurves(chart, longest))}</desc>`,
    darkStyle(),
    `<rect width="${WIDTH}" height="${height}" rx="8" ${ink("paper")} fill="currentColor"/>`,
    `<g ${ink("text")} fill="currentColor">`,
    text(12, 23, title, 'font-size="15" font-weight="600"'),
    ...axes(longest),
    text(12, KEY.top, `● The race ${describeCourse(distance, finish)}`, 'font-weight="600"'),
    ...lines(chart, longest),
    ...(omitted > 0 ? [text(KEY.nameLeft, height - 14, `and ${omitted} more, not drawn`)] : []),
    "</g>",
    "</svg>\n",
  ].join("\n");
}
