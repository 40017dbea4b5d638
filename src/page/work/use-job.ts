// Keeps a job's answer in step with its input.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Job, runJob } from "./worker.ts";

interface JobState<T> {
  readonly status: "idle" | "working" | "done" | "stopped" | "failed";
  /** The answer for the present input, or as much of it as there is yet. */
  readonly value?: T;
  /** The same or, until there is one, the answer before. Showing it saves a flicker. */
  readonly latest?: T;
  readonly progress?: number;
  readonly error?: string;
}

export interface Work<T> extends JobState<T> {
  stop(): void;
  retry(): void;
}

/**
 * Runs the job whenever `input` changes, and stops the run before, so that an old answer can never
 * replace a newer one. With no input, nothing runs. `delayMs` lets someone finish typing.
 */
export function useJob<Input, Answer>(
  job: Job<Input, Answer>,
  input: NoInfer<Input> | undefined,
  delayMs = 0,
): Work<Answer> {
  const [attempt, setAttempt] = useState(0);
  const key = input === undefined ? "" : `${attempt} ${JSON.stringify(input)}`;
  const [state, setState] = useState<JobState<Answer> & { key: string }>();
  const stopRun = useRef(() => {});
  const update = (change: JobState<Answer>) =>
    setState((before) => ({
      ...(before?.key === key && before),
      ...change,
      key,
      latest: change.value ?? before?.latest,
    }));

  // `key` stands for the input's value.
  useLayoutEffect(() => {
    setState(
      (before) => before && { key, status: key ? "working" : "idle", latest: before.latest },
    );
    if (input === undefined) return undefined;
    const timer = setTimeout(() => {
      stopRun.current = runJob(job, input, update);
    }, delayMs);
    stopRun.current = () => clearTimeout(timer);
    return () => stopRun.current();
  }, [key]);

  return {
    ...(state?.key === key ? state : { status: key ? "working" : "idle", latest: state?.latest }),
    stop() {
      stopRun.current();
      update({ status: "stopped" });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
