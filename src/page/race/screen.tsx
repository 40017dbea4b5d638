// The race's screen. Its rules and seed live in the link, and everything else follows from them.
import { useMemo } from "preact/hooks";
import { teamColours } from "../../race/colours.ts";
import { byTeam } from "../../race/field.ts";
import { parseRules } from "../../race/parse.ts";
import { Drawing } from "../parts/drawing.tsx";
import { Heading } from "../parts/heading.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Route } from "../shell/link.ts";
import { amend } from "../shell/router.ts";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { FieldEditor } from "./field-editor.tsx";
import { ManyRaces } from "./many-races.tsx";
import { Meeting } from "./meeting.tsx";
import { OddsPanel } from "./odds-panel.tsx";

const TYPING_MS = 120;

export function RaceScreen({ route }: { route: Route }) {
  const { racer, distance, finish, seed } = route;
  const typed = useMemo(() => ({ racer, distance, finish }), [racer, distance, finish]);
  const rules = useMemo(() => parseRules(typed), [typed]);
  const colours = teamColours(byTeam(rules.field).map(([team]) => team));
  const odds = useJob("odds", typed, TYPING_MS);
  const chart = useJob("oddsByDistance", typed, TYPING_MS);
  const key = JSON.stringify(typed);
  return (
    <>
      <Heading
        title="Race"
        lead="Each walks in turn, a random number of miles. Who gets home first?"
      />
      <Meeting
        typed={typed}
        rules={rules}
        colours={colours}
        seed={seed}
        onSeed={(next) => amend({ ...route, seed: next })}
      />
      <div class="race-panels">
        <FieldEditor
          rules={rules}
          colours={colours}
          onRules={(next) => amend({ screen: "race", ...next })}
        />
        <OddsPanel work={odds} />
        <Panel title="The longer the race" class="race-chart">
          <WorkStatus work={chart} doing="Drawing the chart" />
          {chart.latest && <Drawing svg={chart.latest} isStale={!chart.value} />}
        </Panel>
        <ManyRaces
          key={key}
          typed={typed}
          rules={rules}
          colours={colours}
          seed={seed}
          odds={odds.value}
        />
      </div>
    </>
  );
}
