// Scope: all that a command can refer to, in one state of a game.
import type { Item } from "../item.ts";
import type { Action } from "../rules/action.ts";
import { nameOf, theItem } from "../rules/names.ts";
import { outermostPlace } from "../rules/places.ts";
import { itemsInReach } from "../rules/scope.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import type { Named } from "./command.ts";
import { type Antecedents, NO_ANTECEDENTS } from "./pronouns.ts";
import { keyOf, type Words } from "./tokens.ts";
import { type Trial, tryOut } from "./trial.ts";

/** The game so far. */
export interface Past {
  readonly actions: readonly Action[];
  readonly states: Pick<readonly State[], "at">;
  /** Each room visited, as the player last saw it. */
  readonly lastVisits: readonly State[];
}

export class Scope {
  readonly world: World;
  readonly state: State;
  readonly past: Past;
  readonly antecedents: Antecedents;
  readonly inReach: readonly Item[];
  readonly #known = new Map<string, unknown>();

  constructor(world: World, state: State, past?: Past, antecedents = NO_ANTECEDENTS) {
    this.world = world;
    this.state = state;
    this.past = past ?? { actions: [], states: [], lastVisits: [state] };
    this.antecedents = antecedents;
    this.inReach = itemsInReach(world, state);
  }

  /** Many rows of the grammar ask the same question of the same words. */
  once<T>(question: string, words: Words, answer: () => T): T {
    const key = `${question} ${keyOf(words)}`;
    if (!this.#known.has(key)) this.#known.set(key, answer());
    return this.#known.get(key) as T;
  }

  tryOut(action: Action): Trial {
    return this.once(JSON.stringify(action), [], () => tryOut(this.world, this.state, action));
  }

  /** The names by which the player knows the item now. */
  namesOf(item: Item): Named {
    return { name: nameOf(this.world, this.state, item), words: item.words };
  }

  /** Whether it is in hand, or in something that is. */
  isCarried({ name }: Item): boolean {
    return outermostPlace(this.world, this.state, name).kind === "inventory";
  }

  the(item: Item): string {
    return theItem(this.world, this.state, item);
  }
}
