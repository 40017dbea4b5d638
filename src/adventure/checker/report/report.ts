// What the checker finds. It is plain data, and the JSON of `parlour world check`.

export type Verdict = "sound" | "soft-lock" | "unwinnable" | "unknown";

/** One move after which the game goes on but can't be won. */
export interface SoftLock {
  /** Lines to type, from the opening. The last is the fatal one. */
  readonly path: readonly string[];
  /** Where the fatal move is made. */
  readonly room: string;
  /** The line of the world's file that has the outcome, exit or item behind it. */
  readonly line: number | null;
  /** The items that still matter, and can no longer be had. */
  readonly lost: readonly string[];
  /** The rooms that can no longer be entered. */
  readonly cutOff: readonly string[];
  /**
   * The flags, counters and items' states that the move changed, and that can't be changed back.
   */
  readonly stuck: readonly string[];
  /** Whether the move leaves the player in the dark, where nothing can be picked up. */
  readonly dark: boolean;
}

/** The fatal moves that have one cause. */
export interface Finding {
  /** What goes wrong, such as "Lamp can be left out of reach". */
  readonly cause: string;
  /** The usual way to mend it. */
  readonly mend: string;
  /** Its places in the report's `softLocks`, with the shortest path first. */
  readonly softLocks: readonly number[];
}

/** A move that is neither proved harmless nor shown to be fatal. */
export interface OpenMove {
  readonly command: string;
  /** One room in which it is not proved harmless. */
  readonly room: string;
  /** The line of the world's file that has the outcome, exit or item behind it. */
  readonly line: number | null;
}

/**
 * An exit that never opens, an outcome that never happens, or a step that there is no way back
 * from.
 */
export interface Obstacle {
  readonly what: string;
  readonly needs: string;
}

/** A timer that a good player never lets run out. */
export interface Deadline {
  readonly name: string;
  readonly turns: number;
  /** The most turns that the walkthrough takes from one run of it. */
  readonly used: number;
}

/** All that it lists is proved, whatever the verdict. */
export interface Report {
  readonly verdict: Verdict;
  /** Lines to type that win, or null if no win is known. */
  readonly walkthrough: readonly string[] | null;
  /** True only if it is proved that no shorter win meets every deadline and does nothing unwise. */
  readonly shortest: boolean;
  readonly softLocks: readonly SoftLock[];
  /** The same soft-locks, grouped by cause. */
  readonly findings: readonly Finding[];
  /** For `unknown` with a win: every other move is proved harmless, unless `reason` says not. */
  readonly openMoves: readonly OpenMove[];
  /** How many random detours from the win were tried in the search for soft-locks. */
  readonly detours: number;
  readonly neverEntered: readonly string[];
  /** Scenery is left out. */
  readonly neverHad: readonly string[];
  /** What stands in the way in an unwinnable world, with the first thing first. */
  readonly shut: readonly Obstacle[];
  /** What ran out, if the lists may be incomplete. */
  readonly stoppedBy: "budget" | "memory" | null;
  /** Why the verdict is `unknown`, in sentences. Null for any other verdict. */
  readonly reason: string | null;
  readonly deadlines: readonly Deadline[];
  /** How many outcomes are marked `unwise`. */
  readonly unwise: number;
}
