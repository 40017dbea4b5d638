// A move, and what comes of it. Actions are plain data with full names, so saves can hold them.
import type { Item } from "../item.ts";
import type { State } from "./state.ts";

/** One of the world's verbs: `item`'s if there is one, else the room's. */
export interface VerbAction {
  readonly kind: "verb";
  readonly verb: string;
  readonly item?: string;
  /** The second item that the command names. */
  readonly with?: string;
  /** The `about` word that the command ends in. */
  readonly about?: string;
}

export type Action =
  /** `to` is a room's name or a way. If it is neither, it is as the player typed it. */
  | { readonly kind: "go"; readonly to: string }
  | { readonly kind: "look" | "inventory" }
  | { readonly kind: "take" | "drop" | "examine"; readonly item: string }
  | VerbAction
  /** A known verb with nothing to act on. It fails, but counts and meets `interrupt`. */
  | { readonly kind: "miss"; readonly verb: string; readonly noun?: string };

/** Why an action on an item did nothing. */
export type Refusal =
  "out-of-reach" | "already-carried" | "fixed" | "hands-full" | "not-carried" | "pick-up-first";

/** What the player is to be told. Those that describe the scene carry the state that they show. */
export type GameEvent =
  | { readonly kind: "said" | "won" | "lost" | "no-such-room"; readonly text: string }
  | { readonly kind: "arrived" | "settled" | "looked" | "took-stock"; readonly state: State }
  | { readonly kind: "examined"; readonly item: Item; readonly state: State }
  | { readonly kind: "taken" | "dropped"; readonly item: Item }
  | { readonly kind: "refused"; readonly item: Item; readonly why: Refusal }
  | { readonly kind: "way-shut" | "no-effect" | "missed" };

export interface Step {
  readonly state: State;
  readonly events: readonly GameEvent[];
}
