// A world's own verbs: whose outcomes a command means, and with what second item or topic.

import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import type { VerbAction } from "../rules/action.ts";
import { isUsable } from "../rules/scope.ts";
import { currentRoom } from "../rules/state.ts";
import { act, type Command, oneOf } from "./command.ts";
import { findPair, worksWith } from "./pairs.ts";
import { itemsMeant, miss, type Scene } from "./scene.ts";
import {
  isBlank,
  keyOf,
  PREPOSITIONS,
  startsWithOneOf,
  toWords,
  type Words,
  withoutMarks,
  withoutPreposition,
} from "./words.ts";

/** One use of a verb, in one scene. */
export class VerbReader {
  readonly #scene: Scene;
  readonly #verb: string;
  /** All that follows the verb. */
  readonly #words: Words;
  readonly #room: Room | undefined;
  /** The items that can take the verb now. */
  readonly #owners: readonly Item[];

  constructor(scene: Scene, verb: string, words: Words) {
    const { world, state, inReach } = scene;
    const room = currentRoom(world, state);
    this.#scene = scene;
    this.#verb = verb;
    this.#words = words;
    this.#room = room.actions.has(verb) ? room : undefined;
    this.#owners = inReach.filter((item) => this.#hasVerb(item) && isUsable(world, state, item));
  }

  read(): Command {
    return (
      this.#oneNoun(this.#words) ??
      this.#twoNouns() ??
      this.#oneNoun(withoutPreposition(this.#words)) ??
      this.#nounThenTopic() ??
      this.#topicThenNoun() ??
      this.#noNoun()
    );
  }

  /** The verb of whichever of the two items has outcomes `with` the other. */
  between(preferred: Item, other: Item): Command {
    const both = [
      { item: preferred, second: other },
      { item: other, second: preferred },
    ].filter(({ item }) => this.#hasVerb(item));
    const linked = both.filter(({ item, second }) => worksWith(item, this.#verb, second));
    const chosen = linked.find(({ item }) => this.#owners.includes(item)) ?? linked[0];
    if (chosen) return this.#act({ item: chosen.item.name, with: chosen.second.name });

    // In `set dial to red`, "red" is the topic, even with a red key at hand.
    const asked = both.find(({ item }) => this.#topic(item) !== undefined);
    if (asked) return this.#perform(asked.item);
    if (both[0]) return this.#act({ item: both[0].item.name, with: both[0].second.name });
    return this.#room ? this.#perform() : this.#nothingWorksOn(other);
  }

  #oneNoun(noun: Words): Command | undefined {
    const items = itemsMeant(this.#scene, noun, (item) => this.#hasVerb(item));
    return items.length > 0 ? oneOf(items, (item) => this.#on(item)) : undefined;
  }

  /** `VERB X` is X's own verb if X can take it now; otherwise X is the second item. */
  #on(target: Item): Command {
    if (this.#owners.includes(target)) return this.#perform(target);
    const withTarget = (tool: Item) => this.#act({ item: tool.name, with: target.name });
    const tools = this.#owners.filter((tool) => worksWith(tool, this.#verb, target));
    if (tools.length > 0) return oneOf(tools, withTarget);
    const asTopic = this.#byTopic();
    if (asTopic) return asTopic;
    if (this.#hasVerb(target)) return this.#perform(target);
    if (this.#verb === "inspect") return act({ kind: "examine", item: target.name });
    if (this.#room) return this.#perform();
    return this.#owners[0] ? withTarget(this.#owners[0]) : this.#nothingWorksOn(target);
  }

  #twoNouns(): Command | undefined {
    const pair = findPair(this.#scene, this.#words);
    if (!pair) return undefined;
    return oneOf(pair.preferred, (first) => oneOf(pair.other, (next) => this.between(first, next)));
  }

  /** `ask keeper about the safe`, `set dial to 0451`. */
  #nounThenTopic(): Command | undefined {
    const words = withoutPreposition(this.#words);
    for (let at = words.length - 1; at > 0; at--) {
      const items = itemsMeant(this.#scene, words.slice(0, at), (item) => this.#hasVerb(item));
      const rest = words.slice(at);
      if (items.length === 0) continue;
      // `give fish to dog`, with no dog here, must not give it to the cat.
      const namesAbsentItem = startsWithOneOf(rest, PREPOSITIONS) && rest.length > 1;
      return oneOf(items, (item) => {
        if (namesAbsentItem && !this.#takesTopics(item) && !this.#room) {
          return miss(this.#scene, this.#verb, rest.slice(1));
        }
        if (this.#hasVerb(item)) return this.#perform(item);
        return rest[0]?.word === "about" && !this.#room
          ? this.#nothingWorksOn(item)
          : this.#on(item);
      });
    }
    return undefined;
  }

  /** `dial 0451 on safe`. */
  #topicThenNoun(): Command | undefined {
    const at = this.#words.findLastIndex(({ word }) => PREPOSITIONS.has(word));
    const items = at > 0 ? itemsMeant(this.#scene, this.#words.slice(at + 1)) : [];
    if (items.length === 0) return undefined;
    const topic = this.#words.slice(0, at);
    const listeners = items.filter((item) => this.#takesTopics(item));
    if (listeners.length > 0) return oneOf(listeners, (item) => this.#perform(item, topic));
    return this.#room ? this.#perform() : miss(this.#scene, this.#verb, topic);
  }

  #noNoun(): Command {
    const aboutAt = this.#words.findIndex(({ word }) => word === "about");
    if (aboutAt > 0 && !this.#room) {
      return miss(this.#scene, this.#verb, withoutPreposition(this.#words.slice(0, aboutAt)));
    }
    const asTopic = this.#byTopic();
    if (asTopic) return asTopic;
    if (this.#room) return this.#perform();
    // Unknown words are a wrong topic only where topics are taken: `eat apple` eats no fish.
    const namesNothing = aboutAt === 0 || isBlank(this.#words);
    const owners = this.#owners.filter((item) => namesNothing || this.#takesTopics(item));
    if (owners.length > 0) return oneOf(owners, (item) => this.#perform(item));
    if (namesNothing) return act({ kind: "miss", verb: this.#verb });
    return miss(this.#scene, this.#verb, withoutPreposition(this.#words));
  }

  /** The room or item that has an outcome about the command's last words. */
  #byTopic(): Command | undefined {
    if (this.#room && this.#topic(this.#room) !== undefined) return this.#perform();
    const owners = this.#owners.filter((item) => this.#topic(item) !== undefined);
    return owners.length > 0 ? oneOf(owners, (item) => this.#perform(item)) : undefined;
  }

  #hasVerb(item: Item): boolean {
    return item.actions.has(this.#verb);
  }

  #topics(owner: Item | Room): string[] {
    return owner.actions.get(this.#verb)?.flatMap(({ about }) => about ?? []) ?? [];
  }

  #takesTopics(item: Item): boolean {
    return this.#topics(item).length > 0;
  }

  /** The longest of the owner's `about` words that ends `words`. */
  #topic(owner: Item | Room, words = this.#words): string | undefined {
    const endings = [words, withoutMarks(words)].map((each) => ` ${keyOf(each)}`);
    return this.#topics(owner)
      .filter((topic) => endings.some((ending) => ending.endsWith(` ${keyOf(toWords(topic))}`)))
      .sort((a, b) => b.length - a.length)[0];
  }

  /** The item's verb or, with no item, the room's. */
  #perform(item?: Item, words = this.#words): Command {
    const owner = item ?? this.#room;
    const about = owner && this.#topic(owner, words);
    return this.#act({ ...(item && { item: item.name }), ...(about && { about }) });
  }

  #act(details: Omit<VerbAction, "kind" | "verb">): Command {
    return act({ kind: "verb", verb: this.#verb, ...details });
  }

  #nothingWorksOn(item: Item): Command {
    return act({ kind: "miss", verb: this.#verb, noun: item.name });
  }
}
