// A world's verbs: which spellings it may use, and which verb each one means.
import { foldName, quoted } from "../../common/text.ts";
import {
  COMMON_VERBS,
  LOOSE_STANDARD_WORDS,
  OPENING_STATES,
  REPLACEABLE_VERBS,
  RESERVED_WORDS,
  STANDARD_WORDS,
  STATE_VERBS,
  STOCK_VERBS,
  SWITCHING_STATES,
  WEARING_VERBS,
} from "../rules/verbs.ts";
import type { Located, Reporter } from "./reporter.ts";
import { isYes } from "./text-shapes.ts";
import { child, entriesOf, type Node, textOf } from "./tree.ts";

/** Whether the item, as written, has a trait that only this standard verb makes use of. */
function needs(item: Node, verb: string): boolean {
  if (WEARING_VERBS.includes(verb)) return isYes(child(item, "wearable"));
  if (verb === "put") return child(item, "holds") !== undefined || isYes(child(item, "surface"));
  const { from = "", needsKey } = STATE_VERBS.get(verb) ?? {};
  if (needsKey && !child(item, "key")) return false;
  const first = foldName(textOf(child(item, "is")));
  return [OPENING_STATES, SWITCHING_STATES].some(
    (set) => set.includes(from) && set.includes(first),
  );
}

/** It looks over the whole tree first, since the standard verbs decide what a key of `actions` means. */
export class Vocabulary {
  readonly #reporter: Reporter;
  readonly #tree: Node;
  readonly #isStrict: boolean;
  /** Spelling → verb, for the standard verbs that this world is given. */
  readonly #standard: ReadonlyMap<string, string>;
  /** Folded spelling → its verb, for the spellings that the file uses. */
  readonly #meanings = new Map<string, string>();
  /** The standard verbs that the file lists as synonyms of other verbs. */
  readonly #takenOver = new Set<string>();

  constructor(tree: Node, reporter: Reporter) {
    this.#reporter = reporter;
    this.#tree = tree;
    this.#isStrict = isYes(child(tree, "strict"));
    this.#standard = new Map([...STANDARD_WORDS].filter(([, verb]) => this.#isGiven(verb)));
  }

  /** What `World.verbs` holds. */
  get spellings(): Map<string, string> {
    const all = [
      ...COMMON_VERBS.map((verb) => [verb, verb] as const),
      ...(this.#isStrict ? [] : this.#stockWords()),
      ...[...LOOSE_STANDARD_WORDS].filter(([, verb]) => this.#standard.has(verb)),
      ...this.#standard,
      ...this.#meanings,
    ];
    return new Map(all.map(([spelling, verb]) => [spelling, this.#afterTakeovers(verb)]));
  }

  /** What `World.standardVerbs` holds. */
  get standardVerbs(): Set<string> {
    return new Set([...this.#standard.values()].filter((verb) => this.isStandard(verb)));
  }

  isStandard(verb: string): boolean {
    return this.#standard.get(verb) === verb && !this.#takenOver.has(verb);
  }

  /** Whether a key of `actions` stands for a verb that does something of itself. */
  hasUsualEffect(word: string): boolean {
    const spelling = foldName(word);
    const verb = this.#meanings.get(spelling) ?? this.#standard.get(spelling) ?? spelling;
    return REPLACEABLE_VERBS.includes(verb) || this.isStandard(this.#afterTakeovers(verb));
  }

  /** The verb that a key of `verbs` or `actions` stands for. A new word is a new verb. */
  verb(word: string, at: Located): string | undefined {
    const spelling = foldName(word);
    if (REPLACEABLE_VERBS.includes(spelling)) return spelling;
    const builtIn = RESERVED_WORDS.get(spelling);
    if (builtIn !== undefined) {
      const advice = REPLACEABLE_VERBS.includes(builtIn)
        ? `To change what it does, write "${builtIn}".`
        : "Choose another word, or a longer phrase.";
      return this.#reporter.error(
        at,
        `${quoted(word)} is one of the game's own commands. ${advice}`,
      );
    }
    const standard = this.#standard.get(spelling);
    if (!standard && !this.#meanings.has(spelling)) this.#meanings.set(spelling, spelling);
    return this.#afterTakeovers(this.#meanings.get(spelling) ?? standard ?? spelling);
  }

  addSynonym(word: string, verb: string, at: Located): void {
    const spelling = foldName(word);
    const meaning = this.#meanings.get(spelling) ?? verb;
    if (RESERVED_WORDS.has(spelling)) {
      const cause = `${quoted(word)} is one of the game's own commands`;
      this.#reporter.error(at, `${cause}, so it cannot be a synonym.`);
    } else if (meaning !== verb) {
      const claim = meaning === spelling ? "is a verb of its own" : `means ${quoted(meaning)}`;
      this.#reporter.error(at, `${quoted(word)} ${claim}, so it cannot also mean ${quoted(verb)}.`);
    } else {
      this.#meanings.set(spelling, verb);
      if (spelling !== verb && this.isStandard(spelling)) this.#takeOver(spelling, at);
    }
  }

  #itemThatNeeds(verb: string): string | undefined {
    return entriesOf(child(this.#tree, "items")).find(({ value }) => needs(value, verb))?.key.text;
  }

  /** Wearing, and in a strict world every standard verb, is given only where it is needed. */
  #isGiven(verb: string): boolean {
    if (!this.#isStrict && !WEARING_VERBS.includes(verb)) return true;
    if (verb === "wait") return ["timers", "every"].some((key) => child(this.#tree, key));
    return this.#itemThatNeeds(verb) !== undefined;
  }

  #takeOver(verb: string, at: Located): void {
    this.#takenOver.add(verb);
    const item = this.#itemThatNeeds(verb);
    if (item === undefined) return;
    const cause = `This takes over the standard verb "${verb}", which ${quoted(item)} needs.`;
    const advice = `To keep both, give your outcomes to "${verb}" under "actions".`;
    this.#reporter.warn(at, `${cause} ${advice}`);
  }

  /** A standard verb that is taken over takes its other spellings with it. */
  #afterTakeovers(verb: string): string {
    return this.#takenOver.has(verb) ? (this.#meanings.get(verb) ?? verb) : verb;
  }

  /** If the file has a verb `press`, then `push` means that too, and is no longer a stock verb. */
  #stockWords(): (readonly [spelling: string, verb: string])[] {
    return [...STOCK_VERBS].flatMap(([verb, { words }]) => {
      const spellings = [verb, ...words];
      const [own = verb] = spellings.flatMap((spelling) => this.#meanings.get(spelling) ?? []);
      return spellings.map((spelling) => [spelling, own] as const);
    });
  }
}
