// Both ends of a job: the page starts it in a worker, which sends back progress and the result.
import { InputError } from "../../common/input-error.ts";
import type { Input, JobMessage, JobName, Jobs, Output, ProgressCallback } from "./jobs.ts";

const NO_WORKER = "This needs a background worker, which the browser has refused or stopped.";

/** A job goes back to the worker that last did it, whose caches are warm. */
const idle = new Map<JobName, Worker>();
let programUrl: string | undefined;

function workerFor(name: JobName): Worker {
  const program = () => document.getElementById("program")?.textContent ?? "";
  programUrl ??= URL.createObjectURL(new Blob([program()], { type: "text/javascript" }));
  const worker = idle.get(name) ?? new Worker(programUrl);
  idle.delete(name);
  return worker;
}

/** Gives a function that stops the job, by ending its worker. No message arrives after that. */
export function runJob<N extends JobName>(
  name: N,
  input: Input<N>,
  onMessage: (message: JobMessage<Output<N>>) => void,
): () => void {
  let worker: Worker;
  try {
    worker = workerFor(name);
  } catch {
    onMessage({ status: "failed", error: NO_WORKER });
    return () => {};
  }
  let isRunning = true;
  const stop = () => {
    if (isRunning) worker.terminate();
    isRunning = false;
  };
  worker.onmessage = ({ data }: MessageEvent<JobMessage<Output<N>>>) => {
    if (!isRunning) return;
    if (data.status !== "working") {
      isRunning = false;
      idle.get(name)?.terminate();
      idle.set(name, worker);
    }
    onMessage(data);
  };
  worker.onerror = () => {
    if (isRunning) onMessage({ status: "failed", error: NO_WORKER });
    stop();
  };
  worker.postMessage({ name, input });
  return stop;
}

const PROGRESS_EVERY_MS = 100;

const send = (message: JobMessage<unknown>) => postMessage(message);

function throttledProgress(): ProgressCallback<unknown> {
  let sentAt = performance.now();
  return (progress, value) => {
    if (value === undefined && performance.now() - sentAt < PROGRESS_EVERY_MS) return;
    sentAt = performance.now();
    send({ status: "working", progress, ...(value !== undefined && { value }) });
  };
}

/** The worker's end. */
export function serveJobs(jobs: Partial<Jobs>): void {
  addEventListener("message", async ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
    try {
      send({ status: "done", value: await jobs[data.name]?.(data.input, throttledProgress()) });
    } catch (error) {
      const cause = error instanceof InputError ? error.message : `That went wrong: ${error}`;
      send({ status: "failed", error: cause });
    }
  });
}
