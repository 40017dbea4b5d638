// Everything that may take long, and so runs in a worker. Inputs and outputs are plain data.
import type * as adventure from "../adventure/jobs.ts";
import type * as author from "../author/jobs.ts";
import type * as race from "../race/jobs.ts";
import type * as sleuth from "../sleuth/jobs.ts";

export type Jobs = typeof race & typeof adventure & typeof author & typeof sleuth;

export type JobName = keyof Jobs;
export type Input<N extends JobName> = Parameters<Jobs[N]>[0];
export type Output<N extends JobName> = Awaited<ReturnType<Jobs[N]>>;

/** What a worker tells the page about its job. */
export type JobMessage<T> =
  | { readonly status: "working"; readonly progress: number; readonly value?: T }
  | { readonly status: "done"; readonly value: T }
  | { readonly status: "failed"; readonly error: string };

/** How a job says how far it has got, from 0 to 1, and perhaps what it has so far. */
export type ProgressCallback<T = never> = (progress: number, soFar?: T) => void;
