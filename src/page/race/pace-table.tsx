// Each team's step: its histogram, its mean and its spread, which explain the odds.
import { counted, withCommas } from "../../common/text.ts";
import { meanStep, outcomesOf, standardDeviation } from "../../race/steps.ts";
import { describeMean } from "../../race/wording.ts";
import { Histogram } from "../parts/histogram.tsx";
import { Table } from "../parts/table.tsx";
import type { RaceProps } from "./board.tsx";

/** After n steps, the mean is n times one step's, and the spread √n times. */
export function PaceTable({ rules, colours, turns }: RaceProps & { turns: number }) {
  const teams = [...new Map(rules.field.map(({ team, steps }) => [team, steps]))];
  // The histograms share an axis, so that they can be compared.
  const longest = Math.max(...teams.map(([, { max }]) => max));
  const miles = (value: number) => withCommas(Math.round(value));
  const rows = teams.map(([team, steps]) => {
    const { min, max, weights } = steps;
    const [mean, spread] = [meanStep(steps), standardDeviation(steps)];
    const outcomes = outcomesOf(steps);
    const likeliest = Math.max(...outcomes.map(({ chance }) => chance));
    const head = (
      <div class={`team-${colours.get(team)}`}>
        <bdi>{team}</bdi>
        <Histogram
          label={`from ${min} to ${max} miles, ${weights ? "not " : ""}equally likely`}
          size={[150, 44]}
          range={[0, longest]}
          bars={outcomes.map((step) => ({
            at: step.miles,
            height: step.chance / likeliest,
          }))}
          ticks={max - min > longest / 6 ? [min, max] : [max]}
        />
      </div>
    );
    const after = `${miles(mean * turns)} ± ${miles(spread * Math.sqrt(turns))}`;
    return { head, cells: [describeMean(mean), describeMean(spread), after] };
  });
  const heads = ["One step", "Mean", "Spread", `After ${counted(turns, "turn")}`];
  return (
    <>
      <Table class="figures paces" heads={heads} rows={rows} />
      <p class="aside">
        The spread is the standard deviation, in miles. A better mean step builds a lead with every
        turn, but the spread grows only with the square root of the turns. So luck can decide a
        short race, and the mean decides a long one.
      </p>
    </>
  );
}
