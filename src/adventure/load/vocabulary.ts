// A world's verbs: which spellings it may use, and which verb each one means.
import { foldName, quoted } from "../../common/text.ts";
import {
  COMMON_VERBS,
  LOOSE_STANDARD_WORDS,
  REPLACEABLE_VERBS,
  RESERVED_WORDS,
  STANDARD_WORDS,
  STOCK_VERBS,
} from "../rules/verbs.ts";
import type { Located, Reporter } from "./reporter.ts";

export class Vocabulary {
  readonly #reporter: Reporter;
  readonly #hasStandardVerbs: boolean;
  /** Folded spelling → its verb, for the spellings that the file uses. */
  readonly #meanings = new Map<string, string>();
  /** Each standard verb that the file lists as a synonym of another verb → where it does so. */
  readonly takenOver = new Map<string, Located>();

  constructor(reporter: Reporter, format: number) {
    this.#reporter = reporter;
    this.#hasStandardVerbs = format > 1;
  }

  /** What `World.verbs` holds. */
  get spellings(): Map<string, string> {
    const common = COMMON_VERBS.map((verb) => [verb, verb] as const);
    const given = this.#hasStandardVerbs ? this.#givenInFormat2() : [];
    const all = [...common, ...given, ...this.#meanings];
    return new Map(all.map(([spelling, verb]) => [spelling, this.#afterTakeovers(verb)]));
  }

  /** What `World.standardVerbs` holds. */
  get standardVerbs(): Set<string> {
    return new Set([...STANDARD_WORDS.values()].filter((verb) => this.isStandard(verb)));
  }

  isStandard(verb: string): boolean {
    return this.#hasStandardVerbs && STANDARD_WORDS.get(verb) === verb && !this.takenOver.has(verb);
  }

  /** Whether a key of `actions` stands for a verb that does something of itself. */
  hasUsualEffect(word: string): boolean {
    const spelling = foldName(word);
    const verb = this.#meanings.get(spelling) ?? STANDARD_WORDS.get(spelling) ?? spelling;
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
    const standard = this.#hasStandardVerbs ? STANDARD_WORDS.get(spelling) : undefined;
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
      if (spelling !== verb && this.isStandard(spelling)) this.takenOver.set(spelling, at);
    }
  }

  /** A standard verb that is taken over takes its other spellings with it. */
  #afterTakeovers(verb: string): string {
    return this.takenOver.has(verb) ? (this.#meanings.get(verb) ?? verb) : verb;
  }

  /** If the file has a verb `press`, then `push` means that too, and is no longer a stock verb. */
  #givenInFormat2(): (readonly [spelling: string, verb: string])[] {
    const stock = [...STOCK_VERBS].flatMap(([verb, { words }]) => {
      const spellings = [verb, ...words];
      const [own = verb] = spellings.flatMap((spelling) => this.#meanings.get(spelling) ?? []);
      return spellings.map((spelling) => [spelling, own] as const);
    });
    return [...stock, ...LOOSE_STANDARD_WORDS, ...STANDARD_WORDS];
  }
}
