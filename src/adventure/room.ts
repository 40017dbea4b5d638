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

/** The optional rules of a room. */
export interface RoomRules {
  /** What the player sees and types, if that is not its name. */
  displayName?: string;
  /** While this holds, it has no light of its own. */
  dark?: Condition;
  /** Shown in place of the description while the room is dark. */
  darkText?: string;
  /** Name → description, for fixed things that have only a text. Loading adds them to `items`. */
  scenery?: Readonly<Record<string, Description>>;
  actions?: Actions;
  enter?: readonly Outcome[];
  interrupt?: readonly Outcome[];
}

/** A place in the world. It never changes: `items` are the ones that start here. */
export class Room {
  readonly name: string;
  readonly displayName: string;
  readonly description: Description;
  readonly exits: readonly Exit[];
  readonly items: readonly Item[];
  readonly dark: Condition | undefined;
  readonly darkText: string | undefined;
  readonly scenery: Readonly<Record<string, Description>>;
  readonly actions: Actions;
  readonly enter: readonly Outcome[];
  readonly interrupt: readonly Outcome[];

  /** An exit may be given as just the name of the room that it leads to. */
  constructor(
    name: string,
    description: Description,
    exits: readonly (string | Exit)[] = [],
    items: readonly Item[] = [],
    {
      displayName = name,
      dark,
      darkText,
      scenery = {},
      actions = new Map(),
      enter = [],
      interrupt = [],
    }: RoomRules = {},
  ) {
    this.name = name;
    this.displayName = displayName;
    this.description = description;
    this.exits = exits.map((exit) => (typeof exit === "string" ? { to: exit } : exit));
    this.items = items;
    this.dark = dark;
    this.darkText = darkText;
    this.scenery = scenery;
    this.actions = actions;
    this.enter = enter;
    this.interrupt = interrupt;
  }
}
