// One race on the track, with the buttons that start it, pause it and go a turn at a time.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { freshSeed } from "../../common/random.ts";
import { counted, withCommas } from "../../common/text.ts";
import type { TypedRules } from "../../race/parse.ts";
import type { Rules } from "../../race/race.ts";
import { momentAt, type Replay } from "../../race/replay.ts";
import { describeCourse, describeResult } from "../../race/wording.ts";
import { Button } from "../parts/button.tsx";
import { SeedForm } from "../parts/sharing.tsx";
import { announce } from "../shell/notices.tsx";
import { prefersReducedMotion } from "../shell/theme.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import * as jobs from "./jobs.ts";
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
 * Plays a recorded race back, in a few seconds whatever its length, or at once if the system asks
 * for reduced motion. `time` is in turns. A change of `rules` sends the racers back to the start.
 */
function usePlayback(replay: Replay | undefined, rules: TypedRules) {
  const [state, setState] = useState({ rules, time: 0, isPlaying: true });
  const turns = replay?.result.turns ?? Infinity;
  const time = state.rules === rules ? Math.min(state.time, turns) : 0;
  const isPlaying = state.rules === rules && state.isPlaying && time < turns;

  useLayoutEffect(() => {
    if (!replay || !isPlaying) return undefined;
    const turnsPerMs = turns / Math.min(turns * SLOWEST_TURN_MS, LONGEST_MS);
    let last = performance.now();
    let frame = requestAnimationFrame(function draw() {
      const gain = prefersReducedMotion() ? turns : (performance.now() - last) * turnsPerMs;
      last = performance.now();
      setState((now) => (now.isPlaying ? { ...now, time: now.time + gain } : now));
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [replay, isPlaying]);

  return {
    time,
    isPlaying,
    isOver: time === turns,
    playFrom: (time: number) => setState({ rules, time, isPlaying: true }),
    pauseAt: (time: number) => setState({ rules, time, isPlaying: false }),
  };
}

interface Props extends RaceProps {
  /** True while the form has a mistake, and so `rules` are not what it says. */
  isOutdated: boolean;
  onSeed(seed: string): void;
}

export function Board({ typed, rules, colours, seed, isOutdated, onSeed }: Props) {
  const [typedSeed, setTypedSeed] = useState("");
  useLayoutEffect(() => setTypedSeed(""), [seed]);

  const race = seed === undefined || isOutdated ? undefined : { rules: typed, seed };
  const work = useJob(jobs.record, race);
  const replay = work.value;
  const { time, isPlaying, isOver, playFrom, pauseAt } = usePlayback(replay, typed);
  const turn = Math.ceil(time);
  const isAtStart = !race || (time === 0 && !isPlaying);
  const isUnderWay = !isAtStart && !isOver;
  // A replay keeps only some turns of a long race, so the one that is paused at is asked for.
  const paused = useJob(
    jobs.oneTurn,
    race && !isPlaying && turn > 0 ? { ...race, turn } : undefined,
  );
  const moment = paused.value ?? (replay && momentAt(replay, time));
  const result = replay && isOver ? describeResult(replay.result, rules.finish) : undefined;
  useEffect(() => {
    const steps = moment?.steps?.map((step, lane) => `${rules.field[lane]?.name} ${step}`);
    if (result ?? steps) announce(result ?? `Turn ${turn}. Steps: ${steps?.join(", ")}.`);
  }, [result ?? paused.value]);

  const start = (next: string) => {
    if (isOutdated) return;
    onSeed(next);
    playFrom(0);
  };
  const newSeed = typedSeed !== "" && typedSeed !== seed ? typedSeed : undefined;
  const startRace = () => start(newSeed ?? (isAtStart ? seed : undefined) ?? freshSeed());
  const startPaused = () => {
    onSeed(newSeed ?? seed ?? freshSeed());
    pauseAt(1);
  };
  const togglePlay = () => (isPlaying ? pauseAt(turn) : playFrom(isOver ? 0 : time));
  const nextTurn = isUnderWay ? () => pauseAt(turn + 1) : startPaused;

  const course = describeCourse(rules.distance, rules.finish);
  const waiting = isOutdated
    ? "Correct the field to start a race."
    : `${counted(rules.field.length, "racer")} at the start of the race ${course}.`;
  return (
    <div class="felt race-board" data-focus-fallback=".primary">
      <p class="call">{result ?? (isAtStart ? waiting : `Turn ${withCommas(turn)}`)}</p>
      <Track
        rules={rules}
        colours={colours}
        moment={moment}
        winner={result && replay?.result.winner}
      />
      <WorkStatus work={replay ? paused : work} doing="Running the race" />
      <div class="table-controls on-felt">
        <div class="row">
          <Button class="primary" onClick={isOutdated ? undefined : startRace}>
            {isAtStart || newSeed ? "Start the race" : "New race"}
          </Button>
          <Button onClick={isAtStart ? undefined : togglePlay}>
            {isOver ? "Replay" : isUnderWay && !isPlaying ? "Go on" : "Pause"}
          </Button>
          <Button onClick={replay && isUnderWay ? () => pauseAt(Infinity) : undefined}>Skip</Button>
        </div>
        <div class="row">
          <Button onClick={replay && turn > 0 ? () => pauseAt(turn - 1) : undefined}>
            Back a turn
          </Button>
          <Button onClick={isOutdated ? undefined : nextTurn}>
            {isUnderWay ? "Next turn" : "Turn by turn"}
          </Button>
        </div>
        <SeedForm seed={seed} onSeed={start} onTyped={setTypedSeed} />
      </div>
    </div>
  );
}
