import type { Actions, Condition, Description, Outcome, Passage } from "./rules/script.ts";

/** The optional traits of an item. */
export interface ItemTraits {
  /** What the player sees and types, if that is not its name. */
  displayName?: string;
  /** Names of which the first that holds is used, in place of `displayName`. */
  names?: readonly Passage[];
  /** Other names for it. */
  words?: readonly string[];
  /** Scenery: never carried. */
  fixed?: boolean;
  /** Whether `look` names this scenery. */
  listed?: boolean;
  /** Whether its name stands without "the", as a person's does. */
  proper?: boolean;
  /** Someone to talk to, or to give things to, and perhaps their pronoun. */
  person?: true | "he" | "she" | "they";
  /** The way or room that entering or climbing it takes. Of several, the first that is an exit. */
  leads?: string | readonly string[];
  /** Whether it can be put on and taken off. */
  wearable?: boolean;
  /** Whether it is worn at the start. */
  worn?: boolean;
  /** All the states that it can be in, such as `on` and `off`. */
  states?: readonly string[];
  /** The first of `states`, if left out. */
  startState?: string;
  /** The item that locks and unlocks it. */
  key?: string;
  /** Makes it a container, and names the items that start inside. */
  holds?: readonly string[];
  /** Whether things go on this container, not in it. */
  surface?: boolean;
  /** The most items that the player can put in it. */
  capacity?: number;
  /** The only items that the player can put in it. */
  accepts?: readonly string[];
  /** It gives light while this holds. */
  light?: Condition;
  /** Whether an exit has it as its `door`. */
  isDoor?: boolean;
  /** Whether it is one of a room's `scenery`, whose description is also what reading it gives. */
  isScenery?: boolean;
}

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
  readonly displayName: string;
  readonly names: readonly Passage[];
  readonly description: Description;
  readonly actions: Actions;
  readonly words: readonly string[];
  readonly fixed: boolean;
  readonly listed: boolean;
  readonly proper: boolean;
  readonly person: ItemTraits["person"];
  readonly leads: readonly string[] | undefined;
  readonly wearable: boolean;
  readonly worn: boolean;
  readonly states: readonly string[];
  readonly startState: string | undefined;
  readonly key: string | undefined;
  readonly holds: readonly string[] | undefined;
  readonly surface: boolean;
  readonly capacity: number;
  readonly accepts: readonly string[] | undefined;
  readonly light: Condition | undefined;
  readonly isDoor: boolean;
  readonly isScenery: boolean;

  constructor(
    name: string,
    description: Description,
    content: Content = new Map(),
    traits: ItemTraits = {},
  ) {
    this.name = name;
    this.displayName = traits.displayName ?? name;
    this.names = traits.names ?? [];
    this.description = description;
    this.actions = actionsOf(content);
    this.words = traits.words ?? [];
    this.fixed = traits.fixed ?? false;
    this.listed = traits.listed ?? true;
    this.proper = traits.proper ?? false;
    this.person = traits.person;
    this.leads = typeof traits.leads === "string" ? [traits.leads] : traits.leads;
    this.wearable = traits.wearable ?? false;
    this.worn = traits.worn ?? false;
    this.states = traits.states ?? [];
    this.startState = traits.startState ?? this.states[0];
    this.key = traits.key;
    this.holds = traits.holds;
    this.surface = traits.surface ?? false;
    this.capacity = traits.capacity ?? Number.POSITIVE_INFINITY;
    this.accepts = traits.accepts;
    this.light = traits.light;
    this.isDoor = traits.isDoor ?? false;
    this.isScenery = traits.isScenery ?? false;
  }

  /** What reading, playing or inspecting it gives, when no condition stands in the way. */
  get content(): string | undefined {
    return ["read", "play", "inspect"]
      .flatMap((verb) => this.actions.get(verb) ?? [])
      .find((each) => each.say && !each.if && !each.with && !each.withAnyBut && !each.about)?.say;
  }
}
