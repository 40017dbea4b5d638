// The names that a world declares, and the one true spelling of each.
import { foldName, printable, quoted } from "../../common/text.ts";
import { MAX_NAME_LENGTH } from "./limits.ts";
import type { Located, Report } from "./report.ts";
import { FALSE_DASH, TYPE_A_DASH } from "./syntax-errors.ts";
import type { TextNode } from "./tree.ts";

/** The text as a name, with its spacing tidied, unless it is unfit to be one. */
export function readName(node: TextNode, report: Report): string | undefined {
  const name = node.text.trim();
  if (name === "") return report.error(node, "A name cannot be empty.");
  if (name.length > MAX_NAME_LENGTH && [...name.normalize()].length > MAX_NAME_LENGTH) {
    const limit = `the limit is ${MAX_NAME_LENGTH} characters`;
    return report.error(node, `${quoted(name)} is too long for a name: ${limit}.`);
  }
  if (/[\n\u2028\u2029]/.test(name)) return report.error(node, "A name must fit on one line.");
  if (printable(name) !== name) {
    return report.error(node, `The name ${quoted(name)} has a control character in it.`);
  }
  return interned(name.replace(/\s+/g, " "));
}

/** The engine compares property keys by address, and the checker compares names all the time. */
function interned(name: string): string {
  return Object.keys({ [name]: true })[0] ?? name;
}

/** The rooms, the items, the counters or the timers of a world. */
export class Names {
  readonly #noun: string;
  readonly #report: Report;
  /** Folded name → true spelling. */
  readonly #spellings = new Map<string, string>();
  readonly #places = new Map<string, Located>();
  #areKnown = true;

  constructor(noun: string, report: Report) {
    this.#noun = noun;
    this.#report = report;
  }

  get spellings(): ReadonlyMap<string, string> {
    return this.#spellings;
  }

  declare(name: string, at: Located): void {
    const folded = foldName(name);
    if (this.#spellings.has(folded)) return;
    this.#spellings.set(folded, name);
    this.#places.set(folded, at);
  }

  /** Where the name is declared. */
  placeOf(name: string): Located {
    return this.#places.get(foldName(name)) ?? { offset: 0 };
  }

  /** For when the declarations are unreadable: every use would be one more error about that. */
  acceptAny(): void {
    this.#areKnown = false;
  }

  find(name: string): string | undefined {
    return this.#spellings.get(foldName(name));
  }

  /** `others` are further names that would have done. `lastResort` is said if none is near. */
  resolve(
    name: string,
    at: Located,
    others: readonly ReadonlyMap<string, string>[] = [],
    lastResort?: string,
  ): string | undefined {
    const spelling = this.find(name);
    if (spelling !== undefined || !this.#areKnown) return spelling;
    const advice = this.#advise(name, others, lastResort);
    // With none declared, the section is missing or misplaced, which is one slip.
    if (this.#spellings.size === 0) this.acceptAny();
    return this.#report.error(at, `There is no ${this.#noun} called ${quoted(name)}.${advice}`);
  }

  #advise(name: string, others: readonly ReadonlyMap<string, string>[], lastResort = ""): string {
    if (FALSE_DASH.test(name)) return ` ${TYPE_A_DASH}`;
    for (const choices of [this.#spellings, ...others]) {
      const guess = this.#report.suggest(name, choices);
      if (guess) return guess;
    }
    if (lastResort) return ` ${lastResort}`;
    if (name.includes(",")) return " A list needs [square brackets] around it.";
    const section = `"${this.#noun}s" at the top level of the file`;
    return this.#spellings.size === 0
      ? ` Nothing is described under ${section}.`
      : ` Add it under ${section}.`;
  }
}

/** Flags need no declaring: the first spelling met is the true one. */
export class Flags {
  readonly #spellings = new Map<string, string>();
  readonly #everSet = new Map<string, string>();
  readonly #uses: { flag: string; at: Located; how: string }[] = [];

  note(name: string, how: "set" | "tested" | "cleared", at: Located): string {
    const folded = foldName(name);
    const flag = this.#spellings.get(folded) ?? name;
    this.#spellings.set(folded, flag);
    if (how === "set") this.#everSet.set(flag, flag);
    else this.#uses.push({ flag, at, how });
    return flag;
  }

  warnOfThoseNeverSet(report: Report): void {
    for (const { flag, at, how } of this.#uses) {
      if (this.#everSet.has(flag)) continue;
      const advice = report.suggest(flag, this.#everSet);
      report.warn(at, `The flag ${quoted(flag)} is ${how} but never set.${advice}`);
    }
  }
}
