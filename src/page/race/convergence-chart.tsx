// Each rival's share of the wins as the races mount up, in the band where it is expected to lie.
// The band narrows as races are run, so the chart keeps zooming in on the latest of them.
import { withCommas } from "../../common/text.ts";
import { Z } from "../../race/simulation.ts";
import { COLOURS, teamColours } from "../../race/teams.ts";
import type { Convergence } from "./convergence.ts";

const PLOT = { left: 58, top: 22, width: 266, height: 90 };
const STRIP_HEIGHT = PLOT.top + PLOT.height + 10;
/** The chart shows so many tenfolds of races. Over two, the band narrows tenfold. */
const TENFOLDS = 2;
const BAND_POINTS = 25;

interface Props {
  exact: readonly { name: string; win: number }[];
  history: Convergence["history"];
}

/** About 19 samples in 20 of so many races have a share this near to the chance. */
const marginOf = (chance: number, races: number) => Z * Math.sqrt((chance * (1 - chance)) / races);

const xOf = (races: number, first: number) => (Math.log10(races / first) / TENFOLDS) * PLOT.width;

interface StripProps {
  win: number;
  points: readonly { races: number; share: number }[];
  /** The number of races at the left edge. */
  first: number;
}

function Strip({ win, points, first }: StripProps) {
  const reach = Math.max(1.2 * marginOf(win, first), 1 / first);
  const [low, high] = [Math.max(win - reach, 0), Math.min(win + reach, 1)];
  const yOf = (share: number) => ((high - share) / (high - low)) * PLOT.height;
  const edge = (side: number) =>
    Array.from({ length: BAND_POINTS }, (_, at) => {
      const races = first * 10 ** ((at / (BAND_POINTS - 1)) * TENFOLDS);
      return `${xOf(races, first)},${yOf(win + side * marginOf(win, races))}`;
    });
  const line = points.map(({ races, share }) => `${xOf(races, first)},${yOf(share)}`);
  const digits = Math.max(Math.ceil(-Math.log10(reach * 100)) + 1, 0);
  return (
    <g transform={`translate(${PLOT.left} ${PLOT.top})`}>
      {[low, high].map((share) => (
        <text key={share} x={-6} y={yOf(share) + (share === high ? 10 : 0)} text-anchor="end">
          {(share * 100).toFixed(digits)}%
        </text>
      ))}
      {/* A drawing within a drawing cuts off whatever lies outside it. */}
      <svg width={PLOT.width} height={PLOT.height} aria-hidden="true">
        <polygon class="chart-band" points={[...edge(1), ...edge(-1).reverse()].join(" ")} />
        <path class="chart-exact" d={`M0 ${yOf(win)}H${PLOT.width}`} />
        <polyline class="chart-line" points={line.join(" ")} />
      </svg>
      <rect class="chart-grid" width={PLOT.width} height={PLOT.height} fill="none" />
    </g>
  );
}

export function ConvergenceChart({ exact, history }: Props) {
  const colours = teamColours(exact.map(({ name }) => name));
  const likeliest = exact.toSorted((a, b) => b.win - a.win).slice(0, COLOURS.length);
  const drawn = [...exact.entries()].filter(([, rival]) => likeliest.includes(rival));
  const first = Math.max((history.at(-1)?.races ?? 0) / 10 ** TENFOLDS, 1);
  const ticks = [0, 1, 2].map((more) => 10 ** (Math.ceil(Math.log10(first)) + more));
  const bottom = drawn.length * STRIP_HEIGHT;
  return (
    <svg
      class="chart"
      viewBox={`0 0 360 ${bottom + 28}`}
      role="img"
      aria-label="Shares of the wins against races run. The table gives the figures."
    >
      {drawn.map(([at, { name, win }], row) => (
        <g
          key={name}
          class={`team-${colours.get(name)}`}
          transform={`translate(0 ${row * STRIP_HEIGHT})`}
        >
          <text class="chart-name" x={PLOT.left} y={PLOT.top - 6}>
            {name}
          </text>
          <Strip
            win={win}
            first={first}
            points={history.map(({ races, shares }) => ({ races, share: shares[at] ?? 0 }))}
          />
        </g>
      ))}
      {ticks
        .filter((races) => xOf(races, first) <= PLOT.width)
        .map((races) => (
          <text key={races} x={PLOT.left + xOf(races, first)} y={bottom + 6} text-anchor="middle">
            {withCommas(races)}
          </text>
        ))}
      <text x={PLOT.left + PLOT.width / 2} y={bottom + 24} text-anchor="middle">
        Races run
      </text>
    </svg>
  );
}
