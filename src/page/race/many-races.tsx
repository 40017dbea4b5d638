// Many real races, with their shares beside the exact chances.
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../common/random.ts";
import { counted } from "../../common/text.ts";
import type { Odds } from "../../race/odds.ts";
import { parseRaces } from "../../race/parse.ts";
import { Simulation, type Tally } from "../../race/simulation.ts";
import { rivals } from "../../race/teams.ts";
import {
  describeChance,
  describeInterval,
  describeSeed,
  describeShare,
} from "../../race/wording.ts";
import { ColumnHeads } from "../parts/column-heads.tsx";
import { Form, TextField, tryReading } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { reveal } from "../parts/reveal.ts";
import { announce } from "../shell/notices.tsx";
import { prefersReducedMotion } from "../shell/theme.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import type { RaceProps } from "./board.tsx";
import type { Experiment } from "./convergence.ts";
import { ConvergenceChart } from "./convergence-chart.tsx";

function Shares({ tally, exact }: { tally: Tally; exact: readonly { win: number }[] }) {
  return (
    <table class="figures">
      <caption>
        {counted(tally.races, "race")} ({describeSeed(tally.seed)})
      </caption>
      <ColumnHeads names={["Winner", "Share", "95% interval", "Exact"]} />
      <tbody>
        {rivals(tally).map(({ name, share, interval }, at) => (
          <tr key={name}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{describeShare(share)}</td>
            <td>{describeInterval(interval)}</td>
            <td>{exact[at] ? describeChance(exact[at].win) : "…"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ManyRaces({
  typed,
  rules,
  seed,
  odds,
}: Omit<RaceProps, "colours"> & { odds: Odds | undefined }) {
  const [wanted, setWanted] = useState("100,000");
  const [refusal, setRefusal] = useState<string>();
  const [experiment, setExperiment] = useState<Experiment>();
  const [usedSeed, setUsedSeed] = useState<string>();
  const work = useJob("runManyRaces", experiment);
  const progress = useRef<HTMLDivElement>(null);
  const finished = work.status === "done" ? work.value?.tally : undefined;
  useEffect(() => {
    if (!finished) return;
    const shares = rivals(finished).map(({ name, share }) => `${name} ${describeShare(share)}`);
    announce(`After ${counted(finished.races, "race")}: ${shares.join(", ")}.`);
  }, [finished]);

  const run = () => {
    const { value: races, refusal } = tryReading(
      () => new Simulation({ ...rules, races: parseRaces(wanted) }).races,
    );
    setRefusal(refusal);
    if (races === undefined) return;
    // The link's seed serves once, so that running again gives another sample.
    const next = seed === undefined || seed === usedSeed ? freshSeed() : seed;
    setUsedSeed(seed);
    setExperiment({ rules: typed, races, seed: next, isPaced: !prefersReducedMotion() });
    reveal(progress.current);
  };
  const exact = odds ? rivals(odds) : [];
  return (
    <Panel title="Many races">
      <Form class="row" onSubmit={run}>
        <TextField
          class="inline"
          label="How many"
          inputMode="numeric"
          value={wanted}
          onText={setWanted}
        />
        <button type="submit" class="primary">
          Run them
        </button>
      </Form>
      <p class="refusal" role="alert">
        {refusal}
      </p>
      <div ref={progress}>
        <div class="run-status">
          <WorkStatus work={work} doing="Racing" />
        </div>
        <ConvergenceChart
          exact={exact}
          history={work.value?.history ?? []}
          races={experiment?.races ?? 100_000}
        />
      </div>
      {work.value ? (
        <Shares tally={work.value.tally} exact={exact} />
      ) : (
        <p class="aside">
          The dashed lines are the exact chances. Run real races, and watch each share of the wins
          settle on its line.
        </p>
      )}
    </Panel>
  );
}
