// The numbers behind the chart: how each team's chance changes with the distance.
import { type Odds, type OddsOptions, oddsOver } from "./odds.ts";
import { checkRules } from "./options.ts";
import { type Colour, rivals, teamColours } from "./teams.ts";

/** Even a short race's chart goes this far, so that it shows where the chances are heading. */
const SHORTEST_CHART = 1000;
/** Over the first few turns the chances swing from mile to mile, so every mile is plotted. */
const EVERY_MILE_UNTIL = 50;
const POINTS_PER_TENFOLD = 12;
/** More lines than this cannot be told apart. */
const MOST_CURVES = 6;

/** Chances against distance. */
export interface Curves {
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
  const drawn = curves.toSorted((a, b) => best(b) - best(a)).slice(0, MOST_CURVES);
  return {
    curves: curves.filter((curve) => drawn.includes(curve)),
    omitted: curves.length - drawn.length,
    distance,
    finish,
  };
}
