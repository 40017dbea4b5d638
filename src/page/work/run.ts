// The page's side: starts a job in a worker, and stops it by ending that worker.
import type { Input, JobName, Output } from "./jobs.ts";
import type { News } from "./news.ts";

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

/** Gives a function that stops the job. Once that is called, no more news arrives. */
export function runJob<N extends JobName>(
  name: N,
  input: Input<N>,
  onNews: (news: News<Output<N>>) => void,
): () => void {
  let worker: Worker;
  try {
    worker = workerFor(name);
  } catch {
    onNews({ status: "failed", error: NO_WORKER });
    return () => {};
  }
  let isRunning = true;
  const stop = () => {
    if (isRunning) worker.terminate();
    isRunning = false;
  };
  worker.onmessage = ({ data }: MessageEvent<News<Output<N>>>) => {
    if (!isRunning) return;
    if (data.status !== "working") {
      isRunning = false;
      idle.get(name)?.terminate();
      idle.set(name, worker);
    }
    onNews(data);
  };
  worker.onerror = () => {
    if (isRunning) onNews({ status: "failed", error: NO_WORKER });
    stop();
  };
  worker.postMessage({ name, input });
  return stop;
}
