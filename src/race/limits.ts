// The most that a race may ask for. Anything past these is refused before it starts.

/** The limits. Each holds in the terminal, the page and the library alike. */
export const LIMITS = {
  distance: 1_000_000,
  step: 1_000,
  racers: 200,
  nameLength: 40,
  /** Distances set side by side. */
  comparisons: 12,
  races: 100_000_000,
  /** All the steps of a simulation together, as expected before it starts. */
  simulatedSteps: 100_000_000_000,
  /** Only a racer with a `walk` of its own can dawdle for this long. */
  turns: 10_000_000,
} as const;
