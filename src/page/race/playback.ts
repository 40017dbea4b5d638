// Plays a recorded race back, in a few seconds whatever its length.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Replay } from "../../race/replay.ts";
import { prefersStillness } from "../shell/theme.tsx";

const LONGEST_MS = 5000;
const SLOWEST_TURN_MS = 500;

/** `progress` runs from 0 to 1. Where motion is unwelcome, it goes straight to 1. */
export function usePlayback(replay: Replay | undefined) {
  const [shown, setShown] = useState({ replay, progress: 0 });
  const progress = shown.replay === replay ? shown.progress : 0;
  const isOver = progress >= 1;

  useLayoutEffect(() => {
    if (!replay || isOver) return undefined;
    const duration = Math.min(replay.result.turns * SLOWEST_TURN_MS, LONGEST_MS);
    const start = performance.now();
    let frame = requestAnimationFrame(function draw() {
      const elapsed = prefersStillness() ? duration : performance.now() - start;
      setShown({ replay, progress: elapsed / duration });
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [replay, isOver]);

  return { progress, isOver, seek: (to: 0 | 1) => setShown({ replay, progress: to }) };
}
