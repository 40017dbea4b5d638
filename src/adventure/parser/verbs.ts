// A world's own verbs: whose outcomes a command means, and with what second item or topic.
import type { Item } from "../item.ts";
import { describeRoom, noticedItems } from "../play/surroundings.ts";
import { the } from "../play/wording.ts";
import type { VerbAction } from "../rules/action.ts";
import { firstThatApplies } from "../rules/outcomes.ts";
import type { Condition, Outcome } from "../rules/script.ts";
import { currentRoom } from "../rules/state.ts";
import { hindrance } from "../rules/step.ts";
import { COMMON_VERBS, STOCK_VERBS } from "../rules/verbs.ts";
import type { World } from "../rules/world.ts";
import { act, askWhat, type Command, futile, oneOf } from "./command.ts";
import { findPair, forEach, isUnknown, miss, nounList } from "./noun-phrases.ts";
import { FILLER } from "./paraphrases.ts";
import { isCharacter, isSpeech } from "./pronouns.ts";
import { isInDescription, itemsMeant, mentions, nounFor, type Scope } from "./scope.ts";
import {
  CONJUNCTIONS,
  divisions,
  isBlank,
  keyOf,
  plainly,
  prepositionLength,
  tokenize,
  type Words,
  withoutMarks,
  withoutPreposition,
  wordAt,
} from "./tokens.ts";

/** These name a tool, whose verb is then tried before its target's. */
export const TOOL_PREPOSITIONS = ["with", "using"];

/** Whether one of `item`'s outcomes for `verb` is `with` the second item. */
export function worksWith(item: Item, verb: string, second: Item): boolean {
  return item.actions.get(verb)?.some((outcome) => outcome.with === second.name) ?? false;
}

/** Whether either item has an outcome for `verb` that is `with` the other. */
export function areLinked(one: Item, verb: string, other: Item): boolean {
  return worksWith(one, verb, other) || worksWith(other, verb, one);
}

/** The items that must be at hand for `condition` to hold. */
export function itemsNeeded(condition: Condition | undefined): string[] {
  if (condition?.kind === "has" || condition?.kind === "here") return [condition.item];
  return condition && "conditions" in condition ? condition.conditions.flatMap(itemsNeeded) : [];
}

export function isOnlyText(outcome: Outcome): boolean {
  const isUnset = (value: unknown) => value === undefined || value === false;
  return Object.entries(outcome).every(
    ([key, value]) => isUnset(value) || ["if", "say"].includes(key),
  );
}

/** Whether the verb, typed alone, means something somewhere in the world. */
function standsAlone(world: World, verb: string): boolean {
  const stock = STOCK_VERBS.get(verb);
  if (stock) return stock.alone !== undefined;
  return (
    !COMMON_VERBS.includes(verb) &&
    [world, ...world.map.rooms].some(({ actions }) => actions.has(verb))
  );
}

const WRITING = /\b(note|notice|message|sign|writing|inscription|plaque|poster)$/i;

/** The Note, for the wall of "A note is scratched on the wall." */
function writingOn({ world, state }: Scope, surface: Item): Item | undefined {
  const isWriting = ({ displayName }: Item) => WRITING.test(displayName);
  if (!surface.fixed || isWriting(surface)) return undefined;
  const places = describeRoom(world, state)
    .split(/[.:!?]/)
    .filter((sentence) =>
      (sentence.match(/\b(on|to) the \w+/gi) ?? []).some((place) => mentions(place, surface)),
    );
  return noticedItems(world, state).find(
    (item) => item.fixed && isWriting(item) && places.some((sentence) => mentions(sentence, item)),
  );
}

/** One use of a verb, in one scope. */
export class VerbParser {
  readonly #scope: Scope;
  readonly #verb: string;
  /** All that follows the verb. */
  readonly #words: Words;
  /** The outcomes of the verb that need no item: the room's, then the world's. */
  readonly #itemless: readonly Outcome[];
  /** Whether the room takes the verb, whatever nouns follow it. */
  readonly #isRoomVerb: boolean;
  /** The items that can take the verb now. */
  readonly #owners: readonly Item[];

  constructor(scope: Scope, verb: string, words: Words) {
    const { world, state, inReach } = scope;
    const room = currentRoom(world, state).actions.get(verb);
    this.#scope = scope;
    this.#verb = verb;
    this.#words = words;
    this.#itemless = [...(room ?? []), ...(world.actions.get(verb) ?? [])];
    // In format 2 the verb would pass on from the room to some item that the player did not name.
    this.#isRoomVerb = world.strict ? room !== undefined : this.#applies(room);
    this.#owners = inReach.filter(
      (item) => this.#hasVerb(item) && !hindrance(world, state, item, verb),
    );
  }

  parse(): Command {
    const isAlone = !this.#scope.world.strict && isBlank(this.#words);
    return (
      (isAlone ? this.#alone() : undefined) ??
      this.#list() ??
      this.#oneNoun(this.#words) ??
      this.#twoNouns(this.#words) ??
      this.#oneNoun(withoutPreposition(this.#words)) ??
      this.#nounThenTopic() ??
      this.#topicThenNoun() ??
      this.#noNoun()
    );
  }

  /** The verb of whichever of the two items has outcomes `with` the other. */
  between(direct: Item, preposition: string, indirect: Item): Command {
    const both = [
      { item: direct, second: indirect },
      { item: indirect, second: direct },
    ].filter(({ item }) => this.#hasVerb(item));
    if (TOOL_PREPOSITIONS.includes(preposition)) both.reverse();
    const linked = both.filter(({ item, second }) => worksWith(item, this.#verb, second));
    const chosen = linked.find(({ item }) => this.#owners.includes(item)) ?? linked[0];
    if (chosen) return this.#together(chosen.item, chosen.second);

    // In `set dial to red`, "red" is the topic, even with a red key at hand.
    const asked = both.find(({ item }) => this.#topic(item) !== undefined);
    if (asked) return this.#perform(asked.item);
    // The second item is only the means, as the stream is for filling the bottle.
    const isMeans =
      TOOL_PREPOSITIONS.includes(preposition) ||
      (indirect.fixed && /from|of$|^at$/.test(preposition));
    const plain = both.find(({ item, second }) =>
      this.#allows(item, second, isMeans && item === direct),
    );
    if (plain) return this.#perform(plain.item);
    // In `read the note on the wall`, the wall only says which note.
    const isReading = this.#verb === "read" && preposition !== "";
    if (isReading && !this.#scope.world.strict) return this.on(direct);
    const typed = this.#action({ item: direct.name, with: indirect.name });
    if (!this.#scope.world.strict)
      return this.#isRoomVerb && !both[0] ? this.#perform() : futile(typed);
    if (both[0])
      return futile(this.#action({ item: both[0].item.name, with: both[0].second.name }));
    if (this.#isRoomVerb) return this.#perform();
    return this.#nothingWorksOn(TOOL_PREPOSITIONS.includes(preposition) ? direct : indirect);
  }

  /** Where no outcome `with` the second item applies just now, the plain verb may say why not. */
  #together(item: Item, second: Item): Command {
    const { world, state } = this.#scope;
    const outcomes = item.actions.get(this.#verb);
    const action = this.#action({ item: item.name, with: second.name });
    if (firstThatApplies(world, state, outcomes, action)) return act(action);
    const plain = firstThatApplies(world, state, outcomes);
    return plain && isOnlyText(plain) && this.#owners.includes(item)
      ? this.#perform(item)
      : act(action);
  }

  /**
   * Whether `item`'s plain verb does what a command that also names `second` asks for, as with
   * `fill bottle from stream`. It does not if it would use some other item in `second`'s place.
   */
  #allows(item: Item, second: Item, isMeans: boolean): boolean {
    const { world, state } = this.#scope;
    const outcomes = item.actions.get(this.#verb) ?? [];
    const outcome = firstThatApplies(world, state, outcomes);
    if (!outcome || (outcome.with ?? item.name) !== item.name) return false;
    const needed = itemsNeeded(outcome.if).filter((name) => name !== item.name);
    const isMentioned = mentions(outcome.say ?? outcome.win ?? "", second);
    if (needed.length > 0)
      return needed.includes(second.name) || (isMeans && second.fixed && isMentioned);
    // An author who names the right tools does not mean that any other will do.
    const takesAnyTool = isMeans && outcomes.every((each) => each.with === undefined);
    return takesAnyTool || isOnlyText(outcome) || isMentioned;
  }

  /** Format 2's verb with no noun: the room's, then an item's, then the world's. */
  #alone(): Command {
    const { world, state } = this.#scope;
    const answering = this.#owners.filter((item) => this.#applies(item.actions.get(this.#verb)));
    if (!this.#isRoomVerb && answering.length > 0)
      return oneOf(answering, (item) => this.#perform(item));
    if (this.#applies(this.#itemless)) return this.#perform();
    const [only, other] = noticedItems(world, state).filter((item) => this.#hasVerb(item));
    if (only && !other) return this.#perform(only);
    if (standsAlone(world, this.#verb)) return futile(this.#action({}));
    return askWhat(`What do you want to ${this.#verb}?`, this.#verb);
  }

  /** `put coin and sword in box`, `eat all`, `wear them`. */
  #list(): Command | undefined {
    const { state, inReach } = this.#scope;
    if (this.#byTopic() || CONJUNCTIONS.has(wordAt(this.#words, 0))) return undefined;
    const whole = { before: this.#words, preposition: "", after: [] };
    for (const { before, preposition, after } of [whole, ...divisions(this.#words)]) {
      const seconds = itemsMeant(this.#scope, after);
      const all = inReach.filter(
        (item) =>
          state.inventory.has(item.name) &&
          (preposition ? !seconds.includes(item) : this.#hasVerb(item)),
      );
      const nouns = nounList(this.#scope, before, { isLikely: (item) => this.#hasVerb(item), all });
      const isSingle = nouns.length === 1 && itemsMeant(this.#scope, before).length > 0;
      if (isSingle) return undefined;
      const known = preposition ? nouns.slice(0, 1) : nouns;
      if (known.length === 0 || known.some(isUnknown)) continue;
      if (isBlank(after)) return forEach(this.#scope, this.#verb, nouns, (item) => this.on(item));
      if (seconds.length === 0) return miss(this.#scope, this.#verb, after);
      return oneOf(seconds, (second) =>
        forEach(this.#scope, this.#verb, nouns, (item) => this.between(item, preposition, second)),
      );
    }
    return undefined;
  }

  #oneNoun(noun: Words): Command | undefined {
    const items = itemsMeant(this.#scope, noun, (item) => this.#hasVerb(item));
    return items.length > 0 ? oneOf(items, (item) => this.on(item)) : undefined;
  }

  /** `VERB X` is X's own verb if X can take it now; otherwise X is the second item. */
  on(target: Item): Command {
    const { strict } = this.#scope.world;
    // In format 2 the player picks it up first.
    const canTakeIt = !strict && this.#applies(target.actions.get(this.#verb));
    if (this.#owners.includes(target) || canTakeIt) return this.#perform(target);
    const withTarget = (tool: Item) => this.#action({ item: tool.name, with: target.name });
    const tools = this.#owners.filter((tool) => worksWith(tool, this.#verb, target));
    if (tools.length > 0) return oneOf(tools, (tool) => act(withTarget(tool)));
    const asTopic = this.#byTopic();
    if (asTopic) return asTopic;
    if (this.#hasVerb(target)) return this.#perform(target);
    const [owner] = this.#owners;
    const isLooking =
      this.#verb === "inspect" ||
      (this.#verb === "read" && (owner || !strict) && !this.#isRoomVerb);
    const writing = this.#verb === "read" ? writingOn(this.#scope, target) : undefined;
    if (isLooking) return writing ? this.on(writing) : act({ kind: "examine", item: target.name });
    if (this.#isRoomVerb || (!strict && this.#worldSpeaksOf(target))) return this.#perform();
    if (!strict && target.fixed && ["give", "show"].includes(this.#verb)) {
      const start = `${this.#verb} ${nounFor(this.#scope, target)}`;
      return askWhat(`What do you want to ${this.#verb} ${the(target)}?`, start);
    }
    if (!strict) return futile(this.#action({ item: target.name }));
    return owner ? futile(withTarget(owner)) : this.#nothingWorksOn(target);
  }

  /** Whether the world's reply suits `item`: that of `listen` if it is for the bird, or of `say` for any word. */
  #worldSpeaksOf(item: Item): boolean {
    const outcome = firstThatApplies(this.#scope.world, this.#scope.state, this.#itemless);
    const isForAnother = this.#owners.some(({ actions }) => this.#applies(actions.get(this.#verb)));
    if (!outcome || !isOnlyText(outcome) || isForAnother) return false;
    const isTopic = this.#topics(undefined).length > 0 && !this.#hasListener();
    return isTopic || itemsNeeded(outcome.if).includes(item.name);
  }

  /** In `talk to bird`, the bird is spoken to, and is no topic. */
  #hasListener(): boolean {
    return isSpeech(this.#scope.world, this.#verb) && /^(to|with)$/.test(wordAt(this.#words, 0));
  }

  #twoNouns(words: Words): Command | undefined {
    const pair = findPair(this.#scope, words);
    if (!pair) return undefined;
    return oneOf(pair.direct, (direct) =>
      oneOf(pair.indirect, (indirect) => this.between(direct, pair.preposition, indirect)),
    );
  }

  /** `ask keeper about the safe`, `set dial to 0451`. */
  #nounThenTopic(): Command | undefined {
    const words = withoutPreposition(this.#words);
    for (let at = words.length - 1; at > 0; at--) {
      const items = itemsMeant(this.#scope, words.slice(0, at), (item) => this.#hasVerb(item));
      if (items.length === 0) continue;
      const rest = words.slice(at);
      const noun = rest.slice(prepositionLength(rest, 0));
      const namesSecond = noun.length > 0 && noun.length < rest.length;
      const isScenery =
        /^(from|with|at|out)$/.test(wordAt(rest, 0)) && isInDescription(this.#scope, noun);
      return oneOf(items, (item) => {
        // `give fish to dog`, with no dog here, must not give it to the cat.
        const isAbsent = namesSecond && !(isScenery && this.#hasVerb(item));
        if (isAbsent && !this.#takesTopics(item) && !this.#isRoomVerb) {
          return this.#twoNouns(words) ?? miss(this.#scope, this.#verb, noun);
        }
        if (this.#hasVerb(item)) return this.#perform(item);
        if (this.#isRoomVerb) return this.on(item);
        if (wordAt(rest, 0) === "about") return this.#nothingWorksOn(item);
        // `show him my ticket`, with no ticket at hand, must not show him something else.
        const isRecipient = isCharacter(this.#scope.world, item) && !this.#byTopic();
        return isRecipient ? miss(this.#scope, this.#verb, rest) : this.on(item);
      });
    }
    return undefined;
  }

  /** `dial 0451 on safe`. */
  #topicThenNoun(): Command | undefined {
    const { before: topic = [], after = [] } = divisions(this.#words).at(-1) ?? {};
    const items = topic.length > 0 ? itemsMeant(this.#scope, after) : [];
    if (items.length === 0) return undefined;
    const listeners = items.filter((item) => this.#takesTopics(item));
    if (listeners.length > 0) return oneOf(listeners, (item) => this.#perform(item, topic));
    return this.#isRoomVerb ? this.#perform() : miss(this.#scope, this.#verb, topic);
  }

  #noNoun(): Command {
    const aboutAt = this.#words.findIndex(({ word }) => word === "about");
    // In `talk to major` and `ask major about war`, the major is a listener who is not here.
    if ((aboutAt > 0 || this.#hasListener()) && !this.#isRoomVerb) {
      const listener = aboutAt > 0 ? this.#words.slice(0, aboutAt) : this.#words;
      if (plainly(listener) !== "to")
        return miss(this.#scope, this.#verb, withoutPreposition(listener));
    }
    const asTopic = this.#byTopic();
    if (asTopic) return asTopic;
    if (this.#isRoomVerb) return this.#perform();
    // Unknown words are a wrong topic only where topics are taken: `eat apple` eats no fish.
    const namesNothing = aboutAt === 0 || isBlank(this.#words);
    const couldBeTopic = this.#couldBeTopic();
    const owners = this.#owners.filter(
      (item) => namesNothing || (couldBeTopic && this.#takesTopics(item)),
    );
    if (owners.length > 0) return oneOf(owners, (item) => this.#perform(item));
    if (this.#itemless.some(({ about }) => about)) return this.#perform();
    if (namesNothing) return futile({ kind: "miss", verb: this.#verb });
    return miss(this.#scope, this.#verb, withoutPreposition(this.#words));
  }

  /** Speech may have any words for its topic, but `put coins in plate` names things that are not here. */
  #couldBeTopic(): boolean {
    const [first] = divisions(this.#words);
    return isSpeech(this.#scope.world, this.#verb) || !first || first.before.length === 0;
  }

  /** The room or item that has an outcome about the command's last words. */
  #byTopic(): Command | undefined {
    if (this.#topic(undefined) !== undefined) return this.#perform();
    const owners = this.#owners.filter((item) => this.#topic(item) !== undefined);
    return owners.length > 0 ? oneOf(owners, (item) => this.#perform(item)) : undefined;
  }

  #hasVerb(item: Item): boolean {
    return item.actions.has(this.#verb);
  }

  #applies(outcomes: readonly Outcome[] | undefined): boolean {
    return firstThatApplies(this.#scope.world, this.#scope.state, outcomes) !== undefined;
  }

  #topics(item: Item | undefined): string[] {
    const outcomes = item ? (item.actions.get(this.#verb) ?? []) : this.#itemless;
    return outcomes.flatMap(({ about }) => about ?? []);
  }

  #takesTopics(item: Item): boolean {
    return this.#topics(item).length > 0;
  }

  /** The longest of the owner's `about` words that ends `words`. */
  #topic(owner: Item | undefined, words = this.#words): string | undefined {
    const bare = withoutMarks(words);
    const endings = [words, bare, bare.filter(({ word }) => !FILLER.test(word))].map(
      (each) => ` ${keyOf(each)}`,
    );
    return this.#topics(owner)
      .filter((topic) => endings.some((ending) => ending.endsWith(` ${keyOf(tokenize(topic))}`)))
      .sort((a, b) => b.length - a.length)[0];
  }

  /** The item's verb or, with no item, the room's. */
  #perform(item?: Item, words = this.#words): Command {
    const about = this.#topic(item, words);
    return act(this.#action({ ...(item && { item: item.name }), ...(about && { about }) }));
  }

  #action(details: Omit<VerbAction, "kind" | "verb">): VerbAction {
    return { kind: "verb", verb: this.#verb, ...details };
  }

  #nothingWorksOn(item: Item): Command {
    return futile({ kind: "miss", verb: this.#verb, noun: item.name });
  }
}
