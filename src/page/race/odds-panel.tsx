// The exact odds: who wins, and how long it takes.
import { useEffect } from "preact/hooks";
import type { Odds } from "../../race/odds.ts";
import { standings, teamColours } from "../../race/teams.ts";
import { turnBands } from "../../race/turn-bands.ts";
import { describeChance, describeCourse, describeMean } from "../../race/wording.ts";
import { Panel } from "../parts/panel.tsx";
import { Table } from "../parts/table.tsx";
import { announce } from "../shell/notices.tsx";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";

const bar = (chance: number, length = chance) => (
  <span class="bar" style={{ "--length": length }}>
    {describeChance(chance)}
  </span>
);

function OddsTables({ odds }: { odds: Odds }) {
  const colours = teamColours(odds.teams.map(({ name }) => name));
  const winners = standings(odds).map(({ entry, team, member }) => ({
    head: <bdi>{entry.name}</bdi>,
    cells: [bar(entry.win)],
    class: `team-${colours.get(team)} ${member ? "member" : "leader"}`,
  }));
  const turns = turnBands(odds).map(({ label, chance, height }) => ({
    head: label,
    cells: [bar(chance, height)],
    class: "band",
  }));
  return (
    <>
      <p class="aside">
        For the race {describeCourse(odds.distance, odds.finish)}. Every outcome is weighed, and
        none is sampled.
      </p>
      <Table class="bars" heads={["Winner", "Chance"]} rows={winners} />
      <details open>
        <summary>It lasts {describeMean(odds.meanTurns)} turns on average</summary>
        <Table class="bars" heads={["Turns", "Chance"]} rows={turns} />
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
