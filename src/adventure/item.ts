import type { Actions, Description } from "./rules/script.ts";

/** The optional traits of an item. */
export interface ItemTraits {
  /** Other names for it. */
  words?: readonly string[];
  /** Scenery: never carried. */
  fixed?: boolean;
  /** Whether `look` names this scenery. */
  listed?: boolean;
  /** Whether its name stands without "the", as a person's does. */
  proper?: boolean;
}

/** A thing in the world. It never changes: where it lies is part of the game's state. */
export class Item {
  readonly name: string;
  readonly description: Description;
  readonly actions: Actions;
  readonly words: readonly string[];
  readonly fixed: boolean;
  readonly listed: boolean;
  readonly proper: boolean;

  /** `content` is what each of its verbs does. Plain text is what reading it gives. */
  constructor(
    name: string,
    description: Description,
    content: string | Actions = new Map(),
    { words = [], fixed = false, listed = true, proper = false }: ItemTraits = {},
  ) {
    this.name = name;
    this.description = description;
    this.actions = typeof content === "string" ? new Map([["read", [{ say: content }]]]) : content;
    this.words = words;
    this.fixed = fixed;
    this.listed = listed;
    this.proper = proper;
  }

  /** What reading, playing or inspecting it gives, when no condition stands in the way. */
  get content(): string | undefined {
    return ["read", "play", "inspect"]
      .flatMap((verb) => this.actions.get(verb) ?? [])
      .find((outcome) => outcome.say && !outcome.if && !outcome.with && !outcome.about)?.say;
  }
}
