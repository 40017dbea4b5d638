// The actions on offer, as commands to type. They draw only on what the player has been shown.
import type { Item } from "../item.ts";
import { commandToward } from "../parser/phrase.ts";
import type { Action, VerbAction } from "../rules/action.ts";
import { nameOf } from "../rules/names.ts";
import { outermostPlace } from "../rules/places.ts";
import { isUsable } from "../rules/scope.ts";
import type { Outcome } from "../rules/script.ts";
import { currentRoom, isWorn, itemNamed, type State, stateOf } from "../rules/state.ts";
import { noticedItems, noticedRoomVerbs, ownVerbs } from "../rules/surroundings.ts";
import { STATE_VERBS } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";

/** A second item that a verb could be tried with. */
export interface Partner {
  readonly name: string;
  readonly displayName: string;
  readonly command: string;
}

/** A verb that is worth trying. It may still fail. */
export interface Offer {
  readonly verb: string;
  /** The command that tries it with no more said. Missing if it needs one of the `partners`. */
  readonly command: string | undefined;
  /** Wrong ones are listed too, so that the list does not solve a puzzle. */
  readonly partners: readonly Partner[];
  /** If the verb takes a word or topic, this gives the command that tries one. */
  readonly about: ((topic: string) => string) | undefined;
}

/** An action that can only fail may have no exact phrasing, so it is then spelled out plainly. */
export function lineFor(world: World, state: State, action: Action): string {
  const line = commandToward(world, state, action);
  if (line !== undefined) return line;
  if (action.kind === "go") return `go ${action.to}`;
  const names = ["item" in action && action.item, "with" in action && action.with];
  const nouns = names.flatMap((name) => (name ? nameOf(world, state, itemNamed(world, name)) : []));
  return `${"verb" in action ? action.verb : action.kind} ${nouns.join(" on ")}`.trim();
}

/** Works out the offers in one state of a game. */
export class Offers {
  readonly #world: World;
  readonly #state: State;

  constructor(world: World, state: State) {
    this.#world = world;
    this.#state = state;
  }

  /** What can be done with no item. */
  inRoom(): Offer[] {
    const world = this.#world;
    const { actions } = currentRoom(world, this.#state);
    const verbs = new Set([
      ...(world.standardVerbs.has("wait") ? ["wait"] : []),
      ...(world.show.verbs ? noticedRoomVerbs(world, this.#state) : []),
    ]);
    return [
      this.#plain("look", { kind: "look" }),
      ...[...verbs].map((verb) => ({
        ...this.#plain(verb, { kind: "verb", verb }),
        about: this.#about({ kind: "verb", verb }, actions.get(verb)),
      })),
    ];
  }

  /** What can be done to a thing: by its own verbs, and by those of what is carried. */
  onItem(name: string): Offer[] {
    const [world, state] = [this.#world, this.#state];
    const noticed = noticedItems(world, state);
    const item = noticed.find((each) => each.name === name);
    if (!item) return [];
    const others = noticed.filter((other) => other !== item);
    const isInHand = state.inventory.has(name);
    const canMove = isInHand || !item.fixed || item.actions.has("take");
    const handling = ["examine", isInHand ? "drop" : "take"] as const;
    const tools = others.filter((other) => this.#isCarried(other));
    const verbs = new Set([
      ...this.#stateVerbs(item),
      ...this.#ownVerbs(item),
      ...(world.show.verbs ? tools : []).flatMap((tool) =>
        ownVerbs(tool).filter((verb) => worksWith(tool, verb, item)),
      ),
      ...(world.standardVerbs.has("put") ? ["put"] : []),
    ]);
    return [
      ...handling.slice(0, canMove ? 2 : 1).map((kind) => this.#plain(kind, { kind, item: name })),
      ...[...verbs]
        .map((verb) =>
          verb === "put" && world.standardVerbs.has(verb)
            ? this.#putting(item, others)
            : this.#verb(verb, item, others),
        )
        .filter(({ command, partners }) => command !== undefined || partners.length > 0),
    ];
  }

  #isCarried({ name }: Item): boolean {
    return outermostPlace(this.#world, this.#state, name).kind === "inventory";
  }

  /**
   * A lock can't be seen, so a locked thing offers `open`, and `unlock` only to its key's holder.
   */
  #stateVerbs(item: Item): string[] {
    const { name, key = "" } = item;
    const wearing = item.wearable ? [isWorn(this.#state, item) ? "take off" : "wear"] : [];
    const now = stateOf(this.#world, this.#state, name);
    const changes = [...STATE_VERBS].flatMap(([verb, { from, needsKey }]) => {
      const fits = now === from || (now === "locked" && verb === "open");
      const canTry = !needsKey || this.#state.inventory.has(key);
      return fits && canTry ? verb : [];
    });
    return [...changes, ...wearing].filter((verb) => this.#world.standardVerbs.has(verb));
  }

  #ownVerbs(item: Item): string[] {
    const world = this.#world;
    // Outside a strict world, the player picks it up first.
    if (!world.show.verbs || (world.strict && !isUsable(world, this.#state, item))) return [];
    const suitsAnotherState = (verb: string) => {
      const from = world.standardVerbs.has(verb) && STATE_VERBS.get(verb)?.from;
      return from && item.states.includes(from) && !item.actions.get(verb)?.some(hasSecondItem);
    };
    return ownVerbs(item).filter((verb) => !suitsAnotherState(verb));
  }

  #verb(verb: string, item: Item, others: readonly Item[]): Offer {
    const action = { kind: "verb", verb, item: item.name } as const;
    const asTool = (tool: Item) => ({ ...action, item: tool.name, with: item.name });
    if (this.#stateVerbs(item).includes(verb) || this.#ownVerbs(item).includes(verb)) {
      const outcomes = (this.#world.show.verbs && item.actions.get(verb)) || [];
      const isTool = (other: Item) => worksWith(other, verb, item) && !worksWith(item, verb, other);
      const seconds = outcomes.some(hasSecondItem)
        ? others
        : others.some((other) => this.#world.show.verbs && this.#isCarried(other) && isTool(other))
          ? others.filter((other) => this.#isCarried(other))
          : [];
      return {
        ...this.#plain(verb, action),
        partners: seconds.map((other) =>
          this.#partner(other, isTool(other) ? asTool(other) : { ...action, with: other.name }),
        ),
        about: this.#about(action, outcomes),
      };
    }
    const tools = others.filter(
      (tool) => this.#isCarried(tool) && tool.actions.get(verb)?.some(hasSecondItem),
    );
    if (tools.length === 1 && tools[0]) return this.#plain(verb, asTool(tools[0]));
    const partners = tools.map((tool) => this.#partner(tool, asTool(tool)));
    return { verb, command: undefined, partners, about: undefined };
  }

  /** A carried thing goes in or on another, and a container takes what is carried. */
  #putting(item: Item, others: readonly Item[]): Offer {
    const hasRules = ({ actions }: Item) =>
      this.#world.show.verbs && actions.get("put")?.some(hasSecondItem);
    const goesIn = (thing: Item, place: Item) =>
      this.#isCarried(thing) &&
      (place.holds ? !thing.holds || place.fixed : hasRules(thing) || hasRules(place));
    const partners = others.flatMap((other) => {
      const [thing, place] = goesIn(item, other) ? [item, other] : [other, item];
      const action = { kind: "verb", verb: "put", item: thing.name, with: place.name } as const;
      return goesIn(thing, place) ? this.#partner(other, action) : [];
    });
    return { verb: "put", command: undefined, partners, about: undefined };
  }

  #plain(verb: string, action: Action): Offer {
    const command = lineFor(this.#world, this.#state, action);
    return { verb, command, partners: [], about: undefined };
  }

  /** A room may hold thousands of items, so a command is phrased only when it is read. */
  #partner(item: Item, action: Action): Partner {
    const [world, state] = [this.#world, this.#state];
    return {
      name: item.name,
      displayName: nameOf(world, state, item),
      get command() {
        return lineFor(world, state, action);
      },
    };
  }

  /** The command for a real topic shows where the player's own words go. */
  #about(action: VerbAction, outcomes: readonly Outcome[] = []): Offer["about"] {
    const [about] = outcomes.flatMap((outcome) => outcome.about ?? []);
    if (about === undefined) return undefined;
    return (topic) => {
      const line = commandToward(this.#world, this.#state, { ...action, about });
      if (!line) return `${lineFor(this.#world, this.#state, action)} about ${topic}`;
      const at = line.endsWith(about)
        ? line.length - about.length
        : line.indexOf(about, action.verb.length);
      return line.slice(0, at) + topic + line.slice(at + about.length);
    };
  }
}

const hasSecondItem = (outcome: Outcome) => (outcome.with ?? outcome.withAnyBut) !== undefined;

/** Whether one of `item`'s outcomes for `verb` is `with` the second item. */
function worksWith(item: Item, verb: string, second: Item): boolean {
  return item.actions.get(verb)?.some((outcome) => outcome.with === second.name) ?? false;
}
