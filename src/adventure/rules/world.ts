// A world: all that never changes in a game.

import { InputError } from "../../common/input-error.ts";
import type { AdventureMap } from "../adventure-map.ts";
import type { Item } from "../item.ts";
import type { Exit, Room } from "../room.ts";
import type { ReplyName } from "./replies.ts";
import type { Actions, Outcome, Timer } from "./script.ts";

/** A checked world: every name in it refers to something. `loadWorld` makes one. */
export interface World {
  readonly title: string;
  readonly intro: string | undefined;
  readonly author: string | undefined;
  readonly ifid: string | undefined;
  /** The name of the first room. */
  readonly start: string;
  readonly map: AdventureMap;
  /** Every item by name: in the order in which the file places them, the unplaced, then scenery. */
  readonly items: ReadonlyMap<string, Item>;
  /** What is carried at the start. */
  readonly inventory: readonly Item[];
  /** The most items that the player can pick up; `Infinity` for no limit. */
  readonly carry: number;
  /** Counter → its highest value. */
  readonly counters: ReadonlyMap<string, number>;
  /**
   * Each spelling of a verb, folded → the key under which `actions` hold that verb. It covers
   * the world's own verbs, their synonyms, and `read`, `play`, `inspect` and `unlock`, and
   * those of the standard and stock verbs that it has.
   */
  readonly verbs: ReadonlyMap<string, string>;
  /**
   * The manners of a programming exercise: no step is taken for the player, `go` reaches only a
   * neighbour, a miss counts as an action, and the game knows no verb that the world does not need.
   */
  readonly strict: boolean;
  /** The stock replies that it rewords, by name. */
  readonly replies: Readonly<Partial<Record<ReplyName, string>>>;
  /** Whether arriving in a room also lists what is there. */
  readonly autolook: boolean;
  /** The standard verbs that it has, and has not taken over. */
  readonly standardVerbs: ReadonlySet<string>;
  /** Verbs for any room. */
  readonly actions: Actions;
  /** In the order of the file, which is the order in which they count down. */
  readonly timers: ReadonlyMap<string, Timer>;
  /** The rules tried at the end of each turn. Each is a list of outcomes. */
  readonly every: readonly (readonly Outcome[])[];
  /** The sum of all its awards. At 0, the world keeps no score. */
  readonly bestScore: number;
  /** What the player may be shown. */
  readonly show: Readonly<Record<"destinations" | "verbs" | "hints", boolean>>;
  readonly lines: SourceLines;
}

/** Whatever has a line of its own in a file. */
export type WorldPart = Room | Item | Exit | Outcome | Timer;

/** The line of each part of a world. It is kept apart, so that comparing two worlds ignores it. */
export class SourceLines {
  readonly #lines = new WeakMap<WorldPart, number>();

  /** The line on which a part starts, counting from 1. */
  of(part: WorldPart): number | undefined {
    return this.#lines.get(part);
  }

  /** For the loader. It gives the part back. */
  note<Part extends WorldPart>(part: Part, line: number): Part {
    this.#lines.set(part, line);
    return part;
  }
}

/** @throws InputError if a caller from JavaScript passes a world's text, say, for the world. */
export function assertWorld(world: World): void {
  if (!world?.map?.rooms) throw new InputError("That is not a world. loadWorld(text) makes one.");
}

/** Worlds never change, so a table derived from one is built once, when first asked for. */
export function perWorld<T>(derive: (world: World) => T): (world: World) => T {
  const tables = new WeakMap<World, T>();
  return (world) => {
    const known = tables.get(world);
    if (known !== undefined) return known;
    const table = derive(world);
    tables.set(world, table);
    return table;
  };
}
