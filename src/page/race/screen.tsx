// The race's screen. Its rules and seed live in the link, and everything else follows from them.
import { useMemo, useState } from "preact/hooks";
import { expectedTurns } from "../../race/options.ts";
import { parseRules, type TypedRules } from "../../race/parse.ts";
import { byTeam, teamColours } from "../../race/teams.ts";
import { Drawing } from "../parts/drawing.tsx";
import { Heading } from "../parts/heading.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Route } from "../shell/link.ts";
import { replaceRoute } from "../shell/router.ts";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { Board } from "./board.tsx";
import { FieldEditor } from "./field-editor.tsx";
import * as jobs from "./jobs.ts";
import { ManyRaces } from "./many-races.tsx";
import { OddsPanel } from "./odds-panel.tsx";
import { PaceTable } from "./pace-table.tsx";

const TYPING_MS = 120;

export function RaceScreen({ route }: { route: Route }) {
  const { racer, distance, finish, seed } = route;
  const typed = useMemo(() => ({ racer, distance, finish }), [racer, distance, finish]);
  const rules = useMemo(() => parseRules(typed), [typed]);
  const colours = teamColours(byTeam(rules.field).map(([team]) => team));
  const [hasMistake, setHasMistake] = useState(false);
  const change = (next: TypedRules | undefined) => {
    setHasMistake(next === undefined);
    if (next) replaceRoute({ screen: "race", seed, ...next });
  };
  const odds = useJob(jobs.odds, hasMistake ? undefined : typed, TYPING_MS);
  const chart = useJob(jobs.oddsByDistance, hasMistake ? undefined : typed, TYPING_MS);
  const howMany = useState("100,000");
  const race = { typed, rules, colours, seed };
  return (
    <>
      <Heading
        title="Race"
        lead="Each walks in turn, a random number of miles. Who gets home first?"
      />
      <Board
        isOutdated={hasMistake}
        {...race}
        onSeed={(next) => replaceRoute({ ...route, seed: next })}
      />
      <div class="race-panels">
        <FieldEditor typed={typed} colours={colours} onChange={change}>
          {!hasMistake && (
            <PaceTable
              {...race}
              turns={Math.round(odds.latest?.meanTurns ?? expectedTurns(rules))}
            />
          )}
        </FieldEditor>
        {/* The link still holds the last rules that made sense, which may be half of a number. */}
        {hasMistake ? (
          <Panel title="The exact odds">
            <p class="aside">The odds will be back when the field is corrected.</p>
          </Panel>
        ) : (
          <>
            <OddsPanel work={odds} />
            <Panel title="The longer the race" class="race-chart">
              <WorkStatus work={chart} doing="Drawing the chart" />
              {chart.latest && chart.status !== "failed" && (
                <Drawing svg={chart.latest} isStale={!chart.value} />
              )}
            </Panel>
            <ManyRaces key={JSON.stringify(typed)} {...race} howMany={howMany} odds={odds.value} />
          </>
        )}
      </div>
    </>
  );
}
