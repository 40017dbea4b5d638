import { InputError } from "../common/input-error.ts";
import { WriteError } from "../common/write-error.ts";
import { warn } from "./output.ts";

/** The exit statuses other than 0. Scripts rely on them. */
export const EXIT = {
  /** A check found a fault, or a file could not be written. */
  fault: 1,
  /** Bad arguments or a bad input file. */
  badInput: 2,
  /** A check ran out of budget. */
  undecided: 3,
} as const;

/** Tells the user of bad input or a failed write. Any other error is a bug, and is thrown on. */
export function reportFailure(error: unknown): void {
  if (!(error instanceof InputError || error instanceof WriteError)) throw error;
  warn(error.message);
  process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.fault;
}
