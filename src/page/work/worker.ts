// Both ends of a job: the page starts it in a worker, which sends back progress and the result.
import { InputError } from "../../common/input-error.ts";

/** How a job says how far it has got, from 0 to 1, and perhaps what it has so far. */
export type ProgressCallback<T = never> = (progress: number, soFar?: T) => void;

/** Anything that may take long, and so runs in a worker. Its input and answer are plain data. */
export type Job<Input, Answer> = (
  input: Input,
  onProgress: ProgressCallback<NoInfer<Answer>>,
) => Answer | Promise<Answer>;

export type Jobs = Readonly<
  Record<string, (input: never, onProgress: ProgressCallback<unknown>) => unknown>
>;

/** What a worker tells the page about its job. */
type JobMessage<T> =
  | { readonly status: "working"; readonly progress: number; readonly value?: T }
  | { readonly status: "done"; readonly value: T }
  | { readonly status: "failed"; readonly error: string };

const NO_WORKER = "This needs a background worker, which the browser has refused or stopped.";

/** A function can't be sent to a worker, which runs the same script and so is sent its name. */
const names = new Map<unknown, string>();

export function nameJobs(jobs: Jobs): void {
  for (const [name, job] of Object.entries(jobs)) names.set(job, name);
}

/** A job goes back to the worker that last did it, whose caches are warm. */
const idle = new Map<string, Worker>();
let programUrl: string | undefined;

function workerFor(name: string): Worker {
  const program = () => document.getElementById("program")?.textContent ?? "";
  programUrl ??= URL.createObjectURL(new Blob([program()], { type: "text/javascript" }));
  const worker = idle.get(name) ?? new Worker(programUrl);
  idle.delete(name);
  return worker;
}

/** Gives a function that stops the job, by ending its worker. No message arrives after that. */
export function runJob<Input, Answer>(
  job: Job<Input, Answer>,
  input: Input,
  onMessage: (message: JobMessage<Answer>) => void,
): () => void {
  const name = names.get(job);
  if (name === undefined) throw new Error(`${job.name} is not among the jobs given to start().`);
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
  worker.onmessage = ({ data }: MessageEvent<JobMessage<Answer>>) => {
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
export function serveJobs(jobs: Jobs): void {
  addEventListener("message", async ({ data }: MessageEvent<{ name: string; input: never }>) => {
    try {
      send({ status: "done", value: await jobs[data.name]?.(data.input, throttledProgress()) });
    } catch (error) {
      const cause = error instanceof InputError ? error.message : `That went wrong: ${error}`;
      send({ status: "failed", error: cause });
    }
  });
}
