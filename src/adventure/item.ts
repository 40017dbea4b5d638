import { givenOptions } from "../common/options.ts";
import type { Actions, Condition, Description, Outcome, Passage } from "./rules/script.ts";

/** The optional traits of an item. `Item` has their meanings and defaults. */
type ItemTraits = Partial<Omit<Item, "name" | "description" | "actions" | "content" | "leads">> & {
  leads?: string | readonly string[];
};

/** What each of an item's verbs does: some text to print, or outcomes. Plain text is for `read`. */
export type Content = string | Actions | Readonly<Record<string, string | readonly Outcome[]>>;

function actionsOf(content: Content): Actions {
  if (content instanceof Map) return content;
  const verbs = Object.entries(typeof content === "string" ? { read: content } : content);
  return new Map(
    verbs.map(([verb, does]) => [verb, typeof does === "string" ? [{ say: does }] : does]),
  );
}

/** A thing in the world. It never changes: where it lies is part of the game's state. */
export class Item {
  readonly name: string;
  readonly description: Description;
  readonly actions: Actions;
  /** What the player sees and types. Its name, unless given. */
  readonly displayName: string;
  /** Names of which the first that holds is used, in place of `displayName`. */
  readonly names: readonly Passage[] = [];
  /** Other names for it. */
  readonly words: readonly string[] = [];
  /** Scenery: never carried. */
  readonly fixed: boolean = false;
  /** Whether `look` names this scenery. */
  readonly listed: boolean = true;
  /** Whether its name stands without "the", as a person's does. */
  readonly proper: boolean = false;
  /** Someone to talk to, or to give things to, and perhaps their pronoun. */
  readonly person: true | "he" | "she" | "they" | undefined;
  /** The way or room that entering or climbing it takes. Of several, the first that is an exit. */
  readonly leads: readonly string[] | undefined;
  /** Whether it can be put on and taken off. */
  readonly wearable: boolean = false;
  /** Whether it is worn at the start. */
  readonly worn: boolean = false;
  /** All the states that it can be in, such as `on` and `off`. */
  readonly states: readonly string[] = [];
  /** The first of `states`, unless given. */
  readonly startState: string | undefined;
  /** The item that locks and unlocks it. */
  readonly key: string | undefined;
  /** Makes it a container, and names the items that start inside. */
  readonly holds: readonly string[] | undefined;
  /** Whether things go on this container, not in it. */
  readonly surface: boolean = false;
  /** The most items that the player can put in it. */
  readonly capacity: number = Number.POSITIVE_INFINITY;
  /** The only items that the player can put in it. */
  readonly accepts: readonly string[] | undefined;
  /** It gives light while this holds. */
  readonly light: Condition | undefined;
  /** Whether an exit has it as its `door`. */
  readonly isDoor: boolean = false;
  /** Whether it is one of a room's `scenery`, whose description is also what reading it gives. */
  readonly isScenery: boolean = false;

  constructor(
    name: string,
    description: Description,
    content: Content = new Map(),
    traits: ItemTraits = {},
  ) {
    Object.assign(this, givenOptions(traits));
    this.name = name;
    this.description = description;
    this.actions = actionsOf(content);
    this.displayName = traits.displayName ?? name;
    this.startState ??= this.states[0];
    if (typeof traits.leads === "string") this.leads = [traits.leads];
  }

  /** What reading, playing or inspecting it gives, when no condition stands in the way. */
  get content(): string | undefined {
    return ["read", "play", "inspect"]
      .flatMap((verb) => this.actions.get(verb) ?? [])
      .find((each) => each.say && !each.if && !each.with && !each.withAnyBut && !each.about)?.say;
  }
}
