// One race on the track, with the buttons that start, skip and repeat it.
import { useEffect } from "preact/hooks";
import { freshSeed } from "../../common/random.ts";
import { counted, withCommas } from "../../common/text.ts";
import type { TypedRules } from "../../race/parse.ts";
import { momentAt } from "../../race/replay.ts";
import type { Rules } from "../../race/rules.ts";
import { describeCourse, describeResult } from "../../race/wording.ts";
import { SeedForm } from "../parts/sharing.tsx";
import { announce } from "../shell/notices.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { usePlayback } from "./playback.ts";
import { type Colours, Track } from "./track.tsx";

/** What the parts of the screen are told of the race. */
export interface RaceProps {
  typed: TypedRules;
  rules: Rules;
  colours: Colours;
  seed: string | undefined;
}

export function Meeting({
  typed,
  rules,
  colours,
  seed,
  onSeed,
}: RaceProps & { onSeed(seed: string): void }) {
  const work = useJob("record", seed === undefined ? undefined : { rules: typed, seed });
  const replay = work.value;
  const { progress, isOver, seek } = usePlayback(replay);
  const moment = replay && momentAt(replay, progress);
  const result = replay && isOver ? describeResult(replay.result, rules.finish) : undefined;
  useEffect(() => {
    if (result) announce(result);
  }, [result]);

  const line = `${counted(rules.field.length, "racer")} at the start of the race ${describeCourse(rules.distance, rules.finish)}.`;
  return (
    <div class="felt meeting" data-heir=".primary">
      <p class="call">{result ?? (moment ? `Turn ${withCommas(moment.turn)}` : line)}</p>
      <Track
        rules={rules}
        colours={colours}
        positions={moment?.positions ?? []}
        winner={result && replay?.result.winner}
      />
      <WorkStatus work={work} doing="Running the race" />
      <div class="table-controls on-felt">
        <div class="row">
          <button type="button" class="primary" onClick={() => onSeed(freshSeed())}>
            {seed === undefined ? "Start the race" : "New race"}
          </button>
          {replay && (
            <button type="button" onClick={() => seek(isOver ? 0 : 1)}>
              {isOver ? "Replay" : "Skip"}
            </button>
          )}
        </div>
        <SeedForm seed={seed} onSeed={onSeed} />
      </div>
    </div>
  );
}
