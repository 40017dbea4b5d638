// The exact odds: who wins, and how long it takes.
import { useEffect } from "preact/hooks";
import type { Odds } from "../../race/odds.ts";
import { standings, teamColours } from "../../race/teams.ts";
import { turnBands } from "../../race/turn-bands.ts";
import { describeChance, describeCourse, describeMean } from "../../race/wording.ts";
import { ColumnHeads } from "../parts/column-heads.tsx";
import { Panel } from "../parts/panel.tsx";
import { announce } from "../shell/notices.tsx";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";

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
      <details open>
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
