// One race on the track, with the buttons that start, skip and repeat it.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { freshSeed } from "../../common/random.ts";
import { counted, withCommas } from "../../common/text.ts";
import type { TypedRules } from "../../race/parse.ts";
import type { Rules } from "../../race/race.ts";
import { momentAt, type Replay } from "../../race/replay.ts";
import { describeCourse, describeResult } from "../../race/wording.ts";
import { SeedForm } from "../parts/sharing.tsx";
import { announce } from "../shell/notices.tsx";
import { prefersReducedMotion } from "../shell/theme.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { type Colours, Track } from "./track.tsx";

/** What the parts of the screen are told of the race. */
export interface RaceProps {
  typed: TypedRules;
  rules: Rules;
  colours: Colours;
  seed: string | undefined;
}

const LONGEST_MS = 5000;
const SLOWEST_TURN_MS = 500;

/**
 * Plays a recorded race back, in a few seconds whatever its length. `progress` runs from 0 to 1,
 * or goes straight to 1 if the system asks for reduced motion.
 */
function usePlayback(replay: Replay | undefined) {
  const [shown, setShown] = useState({ replay, progress: 0 });
  const progress = shown.replay === replay ? shown.progress : 0;
  const isOver = progress >= 1;

  useLayoutEffect(() => {
    if (!replay || isOver) return undefined;
    const duration = Math.min(replay.result.turns * SLOWEST_TURN_MS, LONGEST_MS);
    const start = performance.now();
    let frame = requestAnimationFrame(function draw() {
      const elapsed = prefersReducedMotion() ? duration : performance.now() - start;
      setShown({ replay, progress: elapsed / duration });
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [replay, isOver]);

  return { progress, isOver, seek: (to: 0 | 1) => setShown({ replay, progress: to }) };
}

interface Props extends RaceProps {
  /** True while the form has a mistake, and so `rules` are not what it says. */
  isOutdated: boolean;
  onSeed(seed: string): void;
}

export function Board({ typed, rules, colours, seed, isOutdated, onSeed }: Props) {
  const [typedSeed, setTypedSeed] = useState("");
  useLayoutEffect(() => setTypedSeed(""), [seed]);
  const hasNewSeed = typedSeed !== "" && typedSeed !== seed;
  const start = (next: string) => isOutdated || onSeed(next);

  const work = useJob(
    "record",
    seed === undefined || isOutdated ? undefined : { rules: typed, seed },
  );
  const replay = work.value;
  const { progress, isOver, seek } = usePlayback(replay);
  const moment = replay && momentAt(replay, progress);
  const result = replay && isOver ? describeResult(replay.result, rules.finish) : undefined;
  useEffect(() => {
    if (result) announce(result);
  }, [result]);

  const waiting = isOutdated
    ? "Correct the field to start a race."
    : `${counted(rules.field.length, "racer")} at the start of the race ${describeCourse(rules.distance, rules.finish)}.`;
  return (
    <div class="felt race-board" data-focus-fallback=".primary">
      <p class="call">{result ?? (moment ? `Turn ${withCommas(moment.turn)}` : waiting)}</p>
      <Track
        rules={rules}
        colours={colours}
        positions={moment?.positions ?? []}
        winner={result && replay?.result.winner}
      />
      <WorkStatus work={work} doing="Running the race" />
      <div class="table-controls on-felt">
        <div class="row">
          <button
            type="button"
            class="primary"
            aria-disabled={isOutdated}
            onClick={() => start(hasNewSeed ? typedSeed : freshSeed())}
          >
            {seed === undefined || hasNewSeed ? "Start the race" : "New race"}
          </button>
          {replay && (
            <button type="button" onClick={() => seek(isOver ? 0 : 1)}>
              {isOver ? "Replay" : "Skip"}
            </button>
          )}
        </div>
        <SeedForm seed={seed} onSeed={start} onTyped={setTypedSeed} />
      </div>
    </div>
  );
}
