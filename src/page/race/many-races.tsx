// Many real races, with their shares beside the exact chances.

import { useEffect, useRef, useState } from "preact/hooks";
import { tryReading } from "../../common/input-error.ts";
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
import { Button } from "../parts/button.tsx";
import { download } from "../parts/download.ts";
import { Form, TextField } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { reveal } from "../parts/reveal.ts";
import { Table } from "../parts/table.tsx";
import { announce } from "../shell/notices.tsx";
import { prefersReducedMotion } from "../shell/theme.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import type { RaceProps } from "./board.tsx";
import { asCsv, type Experiment } from "./convergence.ts";
import { ConvergenceChart } from "./convergence-chart.tsx";
import * as jobs from "./jobs.ts";

function Shares({ tally, exact }: { tally: Tally; exact: readonly { win: number }[] }) {
  const rows = rivals(tally).map(({ name, share, interval }, at) => ({
    head: <bdi>{name}</bdi>,
    cells: [
      describeShare(share),
      describeInterval(interval),
      exact[at] ? describeChance(exact[at].win) : "unknown",
    ],
  }));
  const heads = ["Winner", "Share", "95% interval", "Exact"];
  const caption = `${counted(tally.races, "race")} (${describeSeed(tally.seed)})`;
  return <Table class="figures" caption={caption} heads={heads} rows={rows} />;
}

interface Props extends RaceProps {
  odds: Odds | undefined;
  /** The text of the box. The screen holds it, since a change of the rules starts this panel afresh. */
  howMany: readonly [text: string, setText: (text: string) => void];
}

export function ManyRaces({ typed, rules, seed, odds, howMany: [wanted, setWanted] }: Props) {
  const [refusal, setRefusal] = useState<string>();
  const [experiment, setExperiment] = useState<Experiment>();
  const [usedSeed, setUsedSeed] = useState<string>();
  const work = useJob(jobs.runManyRaces, experiment);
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
  const shown = work.status === "working" && !experiment?.isPaced ? undefined : work.value;
  const save = shown && (() => download("races.csv", asCsv(shown, exact), "text/csv"));
  return (
    <Panel title="Many races" beside={<Button onClick={save}>Download CSV</Button>}>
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
        {odds && <ConvergenceChart exact={exact} history={shown?.history ?? []} />}
      </div>
      {shown && <Shares tally={shown.tally} exact={exact} />}
      <p class="aside" hidden={!odds}>
        A dashed line is an exact chance. At any point, about 19 runs in 20 have their share inside
        its band. A hundred times as many races make the band a tenth as wide.
      </p>
    </Panel>
  );
}
