// Everything that may take long, and so runs in a worker. Inputs and outputs are plain data.
import type * as adventure from "../adventure/jobs.ts";
import type * as author from "../author/jobs.ts";
import type * as race from "../race/jobs.ts";
import type * as sleuth from "../sleuth/jobs.ts";

export type Jobs = typeof race & typeof adventure & typeof author & typeof sleuth;

export type JobName = keyof Jobs;
export type Input<N extends JobName> = Parameters<Jobs[N]>[0];
export type Output<N extends JobName> = Awaited<ReturnType<Jobs[N]>>;
