import { givenOptions } from "../common/options.ts";
import type { Item } from "./item.ts";
import type { Actions, Condition, Description, Outcome } from "./rules/script.ts";

/** A way out of a room. While `if` fails, or with no `to`, it is refused with `else`. */
export interface Exit {
  readonly to?: string;
  /** The first of its `ways`. */
  readonly way?: string;
  readonly ways?: readonly string[];
  readonly if?: Condition;
  readonly else?: string;
  /** Left out of the list of exits while it is shut. */
  readonly hidden?: boolean;
  /** An item that must be open. */
  readonly door?: string;
  /** Printed on passing. */
  readonly say?: string;
}

/** The optional rules of a room. `Room` has their meanings and defaults. */
type RoomRules = Partial<Omit<Room, "name" | "description" | "exits" | "items">>;

/** A place in the world. It never changes: `items` are the ones that start here. */
export class Room {
  readonly name: string;
  readonly description: Description;
  readonly exits: readonly Exit[];
  readonly items: readonly Item[];
  /** What the player sees and types. Its name, unless given. */
  readonly displayName: string;
  /** While this holds, it has no light of its own. */
  readonly dark: Condition | undefined;
  /** Shown in place of the description while the room is dark. */
  readonly darkText: string | undefined;
  /** Name → description, for fixed things that have only a text. Loading adds them to `items`. */
  readonly scenery: Readonly<Record<string, Description>> = {};
  readonly actions: Actions = new Map();
  readonly enter: readonly Outcome[] = [];
  readonly interrupt: readonly Outcome[] = [];

  /** An exit may be given as just the name of the room that it leads to. */
  constructor(
    name: string,
    description: Description,
    exits: readonly (string | Exit)[] = [],
    items: readonly Item[] = [],
    rules: RoomRules = {},
  ) {
    Object.assign(this, givenOptions(rules));
    this.name = name;
    this.description = description;
    this.exits = exits.map((exit) => (typeof exit === "string" ? { to: exit } : exit));
    this.items = items;
    this.displayName = rules.displayName ?? name;
  }
}
