// Each team's step: its histogram, its mean and its spread, which explain the odds.
import { counted, withCommas } from "../../common/text.ts";
import { meanStep, outcomesOf, standardDeviation } from "../../race/steps.ts";
import { describeMean } from "../../race/wording.ts";
import { ColumnHeads } from "../parts/column-heads.tsx";
import { Histogram } from "../parts/histogram.tsx";
import type { RaceProps } from "./board.tsx";

/** After n steps, the mean is n times one step's, and the spread √n times. */
export function PaceTable({ rules, colours, turns }: RaceProps & { turns: number }) {
  const teams = [...new Map(rules.field.map(({ team, steps }) => [team, steps]))];
  // The histograms share both scales, so that they can be compared.
  const longest = Math.max(...teams.map(([, { max }]) => max));
  const likeliest = Math.max(
    ...teams.map(([, steps]) => Math.max(...outcomesOf(steps).map(({ chance }) => chance))),
  );
  const miles = (value: number) => withCommas(Math.round(value));
  return (
    <>
      <table class="figures paces">
        <ColumnHeads names={["One step", "Mean", "Spread", `After ${counted(turns, "turn")}`]} />
        <tbody>
          {teams.map(([team, steps]) => {
            const [mean, spread] = [meanStep(steps), standardDeviation(steps)];
            const { min, max } = steps;
            return (
              <tr key={team}>
                <th scope="row" class={`step-cell team-${colours.get(team)}`}>
                  <bdi>{team}</bdi>
                  <Histogram
                    label={`from ${min} to ${max} miles, ${steps.weights ? "not " : ""}equally likely`}
                    size={[150, 44]}
                    range={[0, longest]}
                    bars={outcomesOf(steps).map(({ miles, chance }) => ({
                      at: miles,
                      height: chance / likeliest,
                    }))}
                    ticks={max - min > longest / 6 ? [min, max] : [max]}
                  />
                </th>
                <td>{describeMean(mean)}</td>
                <td>{describeMean(spread)}</td>
                <td>
                  {miles(mean * turns)} ± {miles(spread * Math.sqrt(turns))}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">
        The spread is the standard deviation, in miles. A better mean step builds a lead with every
        turn, but the spread grows only with the square root of the turns. So luck can decide a
        short race, and the mean decides a long one.
      </p>
    </>
  );
}
