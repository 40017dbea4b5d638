/** The exit statuses other than 0. Scripts rely on them. */
export const EXIT = {
  /** A check found a fault, or a file could not be written. */
  fault: 1,
  /** Bad arguments or a bad input file. */
  badInput: 2,
  /** A check ran out of budget. */
  undecided: 3,
} as const;
