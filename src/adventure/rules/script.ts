// What an author writes, as data: conditions, outcomes, descriptions and timers.
// Rooms, items, flags, counters, timers and states are named here by their canonical spelling.

/** A question about the state of the game. `holds` answers it. */
export type Condition =
  | { readonly kind: "at"; readonly room: string }
  /** The item is in hand (`has`) or in the player's room (`here`), or within something that is. */
  | { readonly kind: "has" | "here"; readonly item: string }
  /** These three are the file's `in`. They ask where the item is directly. */
  | { readonly kind: "in"; readonly item: string; readonly room: string }
  | { readonly kind: "inside"; readonly item: string; readonly container: string }
  | { readonly kind: "inHand"; readonly item: string }
  | { readonly kind: "worn"; readonly item: string }
  /** The item is in one of these states. */
  | { readonly kind: "is"; readonly item: string; readonly states: readonly string[] }
  | { readonly kind: "flag"; readonly flag: string }
  | { readonly kind: "atLeast"; readonly counter: string; readonly amount: number }
  /** At least this many items are in hand, and not worn. */
  | { readonly kind: "carrying"; readonly amount: number }
  | { readonly kind: "dark" }
  | { readonly kind: "running"; readonly timer: string }
  | { readonly kind: "not"; readonly condition: Condition }
  | { readonly kind: "all" | "any"; readonly conditions: readonly Condition[] };

export const ALWAYS: Condition = { kind: "all", conditions: [] };

/** Points that are given once. An outcome and its aliases share one of these objects. */
export interface Award {
  readonly points: number;
}

export interface Move {
  readonly item: string;
  /** A room, `here`, `nowhere` or `inventory`; or, with `inside`, a container. */
  readonly to: string;
  readonly inside?: boolean;
}

/** One thing that can happen. `effectsOf` lists what it does, in order. */
export interface Outcome {
  readonly if?: Condition;
  /** Spent outcomes are told apart by identity, so no two rules share one object. */
  readonly once?: boolean;
  readonly with?: string;
  /**
   * The file's `with: any`. The command must name a second item, and none of these: the item
   * itself, its key, and those that earlier outcomes name.
   */
  readonly withAnyBut?: readonly string[];
  /** If false, the item need only be within reach. */
  readonly held?: boolean;
  readonly about?: readonly string[];
  /** When the player has learnt the `about` word. Only hints read it. */
  readonly known?: Condition;
  /** The author knows that it can ruin the game. Only the checker and hints read it. */
  readonly unwise?: boolean;
  readonly move?: readonly Move[];
  readonly make?: readonly { readonly item: string; readonly state: string }[];
  readonly set?: readonly string[];
  readonly clear?: readonly string[];
  readonly add?: readonly { readonly counter: string; readonly amount: number }[];
  readonly stop?: readonly string[];
  readonly start?: readonly string[];
  readonly score?: Award;
  readonly say?: string;
  readonly win?: string;
  readonly lose?: string;
  readonly go?: string;
  readonly continue?: boolean;
}

/** Verb → its outcomes, of which the first that applies is carried out. */
export type Actions = ReadonlyMap<string, readonly Outcome[]>;

export interface Passage {
  readonly if?: Condition;
  readonly say: string;
}

/** Text, or passages of which the first that holds is shown. */
export type Description = string | readonly Passage[];

/** A count of turns that runs down to 0. */
export interface Timer {
  readonly name: string;
  readonly turns: number;
  /** Whether it runs from the start of the game. */
  readonly running: boolean;
  /** It counts down only while this holds. */
  readonly while: Condition | undefined;
  /** Turns left → the text to print on reaching that number. */
  readonly warn: ReadonlyMap<number, string>;
  /** The file's `then`: the outcomes that are tried at 0. */
  readonly outcomes: readonly Outcome[];
  /** A good player never lets it run out. Only the checker reads this. */
  readonly deadline: boolean;
}
