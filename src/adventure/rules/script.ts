// What an author writes, as data: conditions, outcomes and descriptions.
// Rooms, items, flags and counters are named here by their one true spelling.

/** A question about the state of the game. */
export type Condition =
  | { readonly kind: "at"; readonly room: string }
  | { readonly kind: "has" | "here"; readonly item: string }
  | { readonly kind: "in"; readonly item: string; readonly room: string }
  | { readonly kind: "flag"; readonly flag: string }
  | { readonly kind: "atLeast"; readonly counter: string; readonly amount: number }
  | { readonly kind: "not"; readonly condition: Condition }
  | { readonly kind: "all" | "any"; readonly conditions: readonly Condition[] };

/** One thing that can happen. Its effects are listed in the order in which they are applied. */
export interface Outcome {
  readonly if?: Condition;
  /** Spent outcomes are told apart by identity, so no two rules share one object. */
  readonly once?: boolean;
  readonly with?: string;
  readonly about?: readonly string[];
  /** `to` is a room, `here`, `nowhere` or `inventory`. */
  readonly move?: readonly { readonly item: string; readonly to: string }[];
  readonly set?: readonly string[];
  readonly clear?: readonly string[];
  readonly add?: readonly { readonly counter: string; readonly amount: number }[];
  readonly say?: string;
  readonly win?: string;
  readonly lose?: string;
  readonly go?: string;
}

/** Verb → its outcomes, of which the first that applies is carried out. */
export type Actions = ReadonlyMap<string, readonly Outcome[]>;

/** Text, or passages of which the first that holds is shown. */
export type Description = string | readonly { readonly if?: Condition; readonly say: string }[];
