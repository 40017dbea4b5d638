// The worker's side: takes a job, and sends news of it.
import { InputError } from "../../common/input-error.ts";
import type { JobName, Jobs } from "./jobs.ts";
import type { News, Report } from "./news.ts";

const PROGRESS_EVERY_MS = 100;

const send = (news: News<unknown>) => postMessage(news);

function reporter(): Report<unknown> {
  let sentAt = performance.now();
  return (progress, value) => {
    if (value === undefined && performance.now() - sentAt < PROGRESS_EVERY_MS) return;
    sentAt = performance.now();
    send({ status: "working", progress, ...(value !== undefined && { value }) });
  };
}

export function serveJobs(jobs: Partial<Jobs>): void {
  addEventListener("message", async ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
    try {
      send({ status: "done", value: await jobs[data.name]?.(data.input, reporter()) });
    } catch (error) {
      const cause = error instanceof InputError ? error.message : `That went wrong: ${error}`;
      send({ status: "failed", error: cause });
    }
  });
}
