// The exact odds: who wins, why, and how long it takes.
import { useEffect } from "preact/hooks";
import { counted, withCommas } from "../../common/text.ts";
import { standings, teamColours } from "../../race/teams.ts";
import { turnBands } from "../../race/turn-bands.ts";
import { describeChance, describeCourse, describeMean } from "../../race/wording.ts";
import { ColumnHeads } from "../parts/column-heads.tsx";
import { Panel } from "../parts/panel.tsx";
import { announce } from "../shell/notices.tsx";
import type { Output } from "../work/jobs.ts";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";

type Odds = Output<"odds">;

interface Bar {
  label: string;
  chance: number;
  length: number;
  class: string;
}

function BarTable({ about, bars }: { about: string; bars: Bar[] }) {
  return (
    <table class="bars">
      <ColumnHeads class="unseen" names={[about, "Chance"]} />
      <tbody>
        {bars.map(({ label, chance, length, class: kind }) => (
          <tr key={`${kind} ${label}`} class={kind}>
            <th scope="row">
              <bdi>{label}</bdi>
            </th>
            <td>
              <span class="bar" style={{ "--length": length }}>
                {describeChance(chance)}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Why the distance matters. After n steps, the mean is n times one step's, and the spread √n times. */
function PaceTable({ odds }: { odds: Odds }) {
  const turns = Math.round(odds.meanTurns);
  const miles = (value: number) => withCommas(Math.round(value));
  return (
    <>
      <table class="figures paces">
        <ColumnHeads names={["Team", "Mean step", "Spread", `After ${counted(turns, "turn")}`]} />
        <tbody>
          {odds.paces.map(({ team, mean, spread }) => (
            <tr key={team}>
              <th scope="row">
                <bdi>{team}</bdi>
              </th>
              <td>{describeMean(mean)}</td>
              <td>{describeMean(spread)}</td>
              <td>
                {miles(mean * turns)} ± {miles(spread * Math.sqrt(turns))}
              </td>
            </tr>
          ))}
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

function OddsTables({ odds }: { odds: Odds }) {
  const colours = teamColours(odds.teams.map(({ name }) => name));
  const winners = standings(odds).map(({ entry, team, member }) => ({
    label: entry.name,
    chance: entry.win,
    length: entry.win,
    class: `team-${colours.get(team)} ${member ? "member" : "leader"}`,
  }));
  const bands = turnBands(odds);
  const tallest = Math.max(...bands.map(({ chance }) => chance));
  const turns = bands.map((band) => ({ ...band, length: band.chance / tallest, class: "band" }));
  return (
    <>
      <p class="aside">
        For the race {describeCourse(odds.distance, odds.finish)}. Every outcome is weighed, and
        none is sampled.
      </p>
      <BarTable about="Winner" bars={winners} />
      <PaceTable odds={odds} />
      <details>
        <summary>It lasts {describeMean(odds.meanTurns)} turns on average</summary>
        <BarTable about="Turns" bars={turns} />
      </details>
    </>
  );
}

export function OddsPanel({ work }: { work: Work<Odds> }) {
  const { value, latest } = work;
  useEffect(() => {
    // Only someone who is changing the field is waiting to hear.
    if (!value || !document.activeElement?.closest(".field-editor")) return;
    announce(value.teams.map(({ name, win }) => `${name} ${describeChance(win)}`).join(", "));
  }, [value]);
  return (
    <Panel title="The exact odds">
      <WorkStatus work={work} doing="Working out the odds" />
      <div class={value ? "stack" : "stack stale"} aria-busy={!value}>
        {latest && work.status !== "failed" && <OddsTables odds={latest} />}
      </div>
    </Panel>
  );
}
