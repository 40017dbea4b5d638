// Everything that may take long, and so runs in a worker. Inputs and outputs are plain data.
import * as adventure from "../adventure/jobs.ts";
import * as author from "../author/jobs.ts";
import * as race from "../race/jobs.ts";
import * as sleuth from "../sleuth/jobs.ts";

export const JOBS = { ...race, ...adventure, ...author, ...sleuth };

export type JobName = keyof typeof JOBS;
export type Input<N extends JobName> = Parameters<(typeof JOBS)[N]>[0];
export type Output<N extends JobName> = Awaited<ReturnType<(typeof JOBS)[N]>>;
