import { InputError } from "../../common/input-error.ts";
import type { AdventureMap } from "../adventure-map.ts";
import type { Item } from "../item.ts";

/** A checked world: every name in it refers to something. `loadWorld` makes one. */
export interface World {
  readonly title: string;
  readonly intro: string | undefined;
  /** The name of the first room. */
  readonly start: string;
  readonly map: AdventureMap;
  /** Every item by name: in the order in which the file places them, then the unplaced ones. */
  readonly items: ReadonlyMap<string, Item>;
  /** What is carried at the start. */
  readonly inventory: readonly Item[];
  /** The most items that the player can pick up; `Infinity` for no limit. */
  readonly carry: number;
  /** Counter → its highest value. */
  readonly counters: ReadonlyMap<string, number>;
  /**
   * Each spelling of a verb, folded → the key under which `actions` hold that verb. It covers
   * the world's own verbs, their synonyms, and `read`, `play`, `inspect` and `unlock`.
   */
  readonly verbs: ReadonlyMap<string, string>;
  /** Whether arriving in a room also lists what is there. */
  readonly autolook: boolean;
}

/** @throws InputError if a caller from JavaScript passes a world's text, say, for the world. */
export function assertWorld(world: World): void {
  if (!world?.map?.rooms) throw new InputError("That is not a world. loadWorld(text) makes one.");
}
