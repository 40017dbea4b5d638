// Says that a job is slow, stopped or has failed, with a button to stop it or start it again.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../parts/button.tsx";
import type { Work } from "./use-job.ts";

/** Most jobs end sooner than this, and should not flash a progress bar. */
const SHOW_AFTER_MS = 350;

export function WorkStatus({ work, doing }: { work: Work<unknown>; doing: string }) {
  const isWorking = work.status === "working";
  const isHalted = work.status === "stopped" || work.status === "failed";
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    if (!isWorking) return setShown(isHalted);
    const timer = setTimeout(() => setShown(true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isWorking, isHalted]);

  if (!isHalted && !(isWorking && isShown)) return null;
  return (
    <div class="work-status">
      <span role="status">{isWorking ? `${doing}…` : (work.error ?? "Stopped.")}</span>
      {isWorking && (
        <progress key={work.progress === undefined} aria-label={doing} value={work.progress} />
      )}
      <Button onClick={isWorking ? work.stop : work.retry}>
        {isWorking ? "Stop" : "Try again"}
      </Button>
    </div>
  );
}
