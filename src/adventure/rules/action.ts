// A move, and what comes of it. Actions are plain data with full names, so saves can hold them.
import type { Item } from "../item.ts";
import type { Outcome, Timer } from "./script.ts";
import type { State } from "./state.ts";

/**
 * One of the world's verbs, or a standard or stock verb: `put X in C` is the verb `put`, the item
 * X, with C. With no item it is the room's. It then passes on to the first item that has an
 * outcome which applies, and then to the world's.
 */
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
  /** A known verb with nothing to act on. It fails, but takes a turn and sets off `interrupt`. */
  | { readonly kind: "miss"; readonly verb: string; readonly noun?: string };

/** Why an action on an item did nothing. */
export type Refusal =
  | "out-of-reach"
  | "already-carried"
  | "fixed"
  | "hands-full"
  | "not-carried"
  | "pick-up-first"
  // It must be taken off before it is dropped or put. The other two are said of `wear` and `take off`.
  | "worn"
  | "already-worn"
  | "not-worn"
  // A door or a container is in the way.
  | "closed"
  | "locked"
  // The key is not in hand, or the second item that was named is of no use.
  | "no-key"
  | "wrong-tool"
  // These are said of the container in a `put`.
  | "itself"
  | "not-a-container"
  | "not-accepted"
  | "full";

/** What happened, in order. Those that describe the scene carry the state that they show. */
export type GameEvent =
  | { readonly kind: "said" | "won" | "lost" | "no-such-room"; readonly text: string }
  /** `arrived` comes before a room's `enter` outcomes, and `settled` after them. */
  | { readonly kind: "arrived" | "settled"; readonly state: State }
  /** The results of `look`, `inventory` and a `miss`. */
  | { readonly kind: "looked" | "checked-inventory" | "missed"; readonly state: State }
  | { readonly kind: "lit" | "darkened"; readonly state: State }
  | { readonly kind: "examined"; readonly item: Item; readonly state: State }
  | { readonly kind: "taken"; readonly item: Item; readonly from: Item | undefined }
  | { readonly kind: "dropped" | "put-on" | "taken-off"; readonly item: Item }
  | { readonly kind: "put"; readonly item: Item; readonly container: Item }
  /** One of `STATE_VERBS` worked, or found the item in a state that it does not change. */
  | { readonly kind: "changed"; readonly item: Item; readonly verb: string; readonly state: State }
  | {
      readonly kind: "wrong-state";
      readonly item: Item;
      readonly verb: string;
      readonly now: string | undefined;
    }
  /** In these two, `text` is an exit's `else`, which takes the place of the stock reply. */
  | { readonly kind: "refused"; readonly item: Item; readonly why: Refusal; readonly text?: string }
  | { readonly kind: "way-shut"; readonly text?: string }
  | { readonly kind: "no-effect" | "waited" }
  | { readonly kind: "scored"; readonly points: number }
  /** An outcome is about to be carried out in `state`. The player is not told of these two. */
  | { readonly kind: "fired"; readonly outcome: Outcome; readonly state: State }
  | { readonly kind: "ran-out"; readonly timer: Timer };

export interface Step {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** The outcomes that a step carried out, in order. */
export function firedIn({ events }: Step): Outcome[] {
  return events.flatMap((event) => (event.kind === "fired" ? event.outcome : []));
}
