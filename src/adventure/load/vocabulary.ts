// A world's verbs: which spellings it may use, and which verb each one means.
import { foldName, quoted } from "../../common/text.ts";
import { COMMON_VERBS, REPLACEABLE_VERBS, RESERVED_WORDS } from "../rules/verbs.ts";
import type { Located, Report } from "./report.ts";

export class Vocabulary {
  readonly #report: Report;
  /** Folded spelling → its verb. */
  readonly #meanings = new Map<string, string>();

  constructor(report: Report) {
    this.#report = report;
  }

  /** What `World.verbs` holds. */
  get spellings(): Map<string, string> {
    const common = COMMON_VERBS.map((verb) => [verb, verb] as const);
    return new Map([...common, ...this.#meanings]);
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
      return this.#report.error(at, `${quoted(word)} is one of the game's own commands. ${advice}`);
    }
    if (!this.#meanings.has(spelling)) this.#meanings.set(spelling, spelling);
    return this.#meanings.get(spelling);
  }

  addSynonym(word: string, verb: string, at: Located): void {
    const spelling = foldName(word);
    const meaning = this.#meanings.get(spelling) ?? verb;
    if (RESERVED_WORDS.has(spelling)) {
      const cause = `${quoted(word)} is one of the game's own commands`;
      this.#report.error(at, `${cause}, so it cannot be a synonym.`);
    } else if (meaning !== verb) {
      const claim = meaning === spelling ? "is a verb of its own" : `means ${quoted(meaning)}`;
      this.#report.error(at, `${quoted(word)} ${claim}, so it cannot also mean ${quoted(verb)}.`);
    } else {
      this.#meanings.set(spelling, verb);
    }
  }
}
