// Each rival's share of the wins as the races mount up, against a dashed line for its exact chance.
import { COLOURS, teamColours } from "../../race/teams.ts";
import type { Convergence } from "./convergence.ts";

const PLOT = { left: 42, right: 404, top: 12, bottom: 192 };
const TICKS = ["1", "10", "100", "1k", "10k", "100k", "1M", "10M", "100M"];
const LABEL_HEIGHT = 14;

interface Props {
  exact: readonly { name: string; win: number }[];
  history: Convergence["history"];
  races: number;
}

const yOf = (share: number) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);

/** The likeliest rivals, from the top down, each with a place for its name clear of the others. */
function linesFor(exact: Props["exact"]) {
  let labelY = 0;
  return exact
    .map((rival, at) => ({ ...rival, at }))
    .sort((a, b) => b.win - a.win)
    .slice(0, COLOURS.length)
    .map((rival) => {
      labelY = Math.max(yOf(rival.win) - 7, labelY + LABEL_HEIGHT);
      return { ...rival, labelY };
    });
}

export function ConvergenceChart({ exact, history, races }: Props) {
  const colours = teamColours(exact.map(({ name }) => name));
  const tenfolds = Math.max(Math.log10(races), 1);
  const xOf = (power: number) => PLOT.left + (power / tenfolds) * (PLOT.right - PLOT.left);
  const pointsOf = (at: number) =>
    history
      .map((point) => `${xOf(Math.log10(point.races))},${yOf(point.shares[at] ?? 0)}`)
      .join(" ");
  return (
    <svg
      class="chart"
      viewBox="0 0 424 232"
      role="img"
      aria-label="Shares of the wins against races run. The table gives the figures."
    >
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <g key={share}>
          <path class="chart-grid" d={`M${PLOT.left} ${yOf(share)}H${PLOT.right}`} />
          <text x={PLOT.left - 6} y={yOf(share) + 4} text-anchor="end">
            {share * 100}%
          </text>
        </g>
      ))}
      {TICKS.slice(0, tenfolds + 1).map((tick, power) => (
        <text key={tick} x={xOf(power)} y={PLOT.bottom + 17} text-anchor="middle">
          {tick}
        </text>
      ))}
      <text x={xOf(tenfolds / 2)} y={PLOT.bottom + 35} text-anchor="middle">
        Races run
      </text>
      {linesFor(exact).map(({ name, win, at, labelY }) => (
        <g key={name} class={`team-${colours.get(name)}`}>
          <path class="chart-exact" d={`M${PLOT.left} ${yOf(win)}H${PLOT.right}`} />
          <polyline class="chart-line" points={pointsOf(at)} />
          <text class="chart-name" x={PLOT.right} y={labelY} text-anchor="end">
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
