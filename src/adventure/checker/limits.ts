// How much work the checker does, in steps. A step is one action tried, or about as much work.

export const DEFAULT_BUDGET = 10_000_000;

export const MAX_BUDGET = 1_000_000_000;

export const HINT_BUDGET = 2_000_000;

/** About as many bytes as one search may keep, whatever its budget. */
export const MAX_KEPT_BYTES = 450_000_000;
