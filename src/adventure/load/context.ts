// What the loader has learnt of a file so far: its symbol tables, which hold the canonical spelling
// of each name, and the facts that can be checked only once the whole file is read.

import { foldName, printable, quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Award, Move } from "../rules/script.ts";
import { SourceLines, type WorldPart } from "../rules/world.ts";
import { MAX_NAME_LENGTH } from "./limits.ts";
import type { Located, Reporter } from "./reporter.ts";
import { FALSE_DASH, TYPE_A_DASH } from "./syntax-errors.ts";
import type { Node, TextNode } from "./tree.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The text as a name, with its spacing tidied, unless it is unfit to be one. */
export function readName(node: TextNode, reporter: Reporter): string | undefined {
  const name = node.text.trim();
  if (name === "") return reporter.error(node, "A name cannot be empty.");
  if (name.length > MAX_NAME_LENGTH && [...name.normalize()].length > MAX_NAME_LENGTH) {
    const limit = `the limit is ${MAX_NAME_LENGTH} characters`;
    return reporter.error(node, `${quoted(name)} is too long for a name: ${limit}.`);
  }
  if (/[\n\u2028\u2029]/.test(name)) return reporter.error(node, "A name must fit on one line.");
  if (printable(name) !== name) {
    return reporter.error(node, `The name ${quoted(name)} has a control character in it.`);
  }
  return interned(name.replace(/\s+/g, " "));
}

/** String interning. JavaScript engines intern property keys, which are then quicker to compare. */
function interned(name: string): string {
  return Object.keys({ [name]: true })[0] ?? name;
}

/** The rooms, the items, the counters or the timers of a world. */
export class Names {
  /** The canonical spellings. */
  readonly all = new Set<string>();
  readonly #noun: string;
  readonly #reporter: Reporter;
  /** By folded name. */
  readonly #declarations = new Map<string, { name: string; at: Located }>();
  #areKnown = true;

  constructor(noun: string, reporter: Reporter) {
    this.#noun = noun;
    this.#reporter = reporter;
  }

  declare(name: string, at: Located): void {
    if (this.find(name) !== undefined) return;
    this.all.add(name);
    this.#declarations.set(foldName(name), { name, at });
  }

  declaredAt(name: string): Located {
    return this.#declarations.get(foldName(name))?.at ?? { offset: 0 };
  }

  /** For when the declarations are unreadable: every use would be one more error about that. */
  acceptAny(): void {
    this.#areKnown = false;
  }

  find(name: string): string | undefined {
    return this.#declarations.get(foldName(name))?.name;
  }

  /** `others` are further names that would have done. `lastResort` is said if none is near. */
  resolve(
    name: string,
    at: Located,
    others: readonly ReadonlySet<string>[] = [],
    lastResort?: string,
  ): string | undefined {
    const spelling = this.find(name);
    if (spelling !== undefined || !this.#areKnown) return spelling;
    const advice = this.#advise(name, others, lastResort);
    // With none declared, the section is missing or misplaced, which is only one error.
    if (this.all.size === 0) this.acceptAny();
    const message = `There is no ${this.#noun} called ${quoted(name)}.${advice}`;
    return this.#reporter.error(at, message, "unknown-name");
  }

  #advise(name: string, others: readonly ReadonlySet<string>[], lastResort = ""): string {
    if (FALSE_DASH.test(name)) return ` ${TYPE_A_DASH}`;
    for (const choices of [this.all, ...others]) {
      const guess = this.#reporter.suggest(name, choices);
      if (guess) return guess;
    }
    if (lastResort) return ` ${lastResort}`;
    if (name.includes(",")) return " A list needs [square brackets] around it.";
    const section = `"${this.#noun}s" at the top level of the file`;
    return this.all.size === 0
      ? ` Nothing is described under ${section}.`
      : ` Add it under ${section}.`;
  }
}

/** Flags need no declaring: the first spelling met is the canonical one. */
class Flags {
  readonly #spellings = new Map<string, string>();
  readonly #everSet = new Set<string>();
  readonly #uses: { flag: string; at: Located; how: string }[] = [];

  note(name: string, how: "set" | "tested" | "cleared", at: Located): string {
    const folded = foldName(name);
    const flag = this.#spellings.get(folded) ?? name;
    this.#spellings.set(folded, flag);
    if (how === "set") this.#everSet.add(flag);
    else this.#uses.push({ flag, at, how });
    return flag;
  }

  warnOfThoseNeverSet(reporter: Reporter): void {
    for (const { flag, at, how } of this.#uses) {
      if (this.#everSet.has(flag)) continue;
      const advice = reporter.suggest(flag, this.#everSet);
      reporter.warn(at, `The flag ${quoted(flag)} is ${how} but never set.${advice}`);
    }
  }
}

type FaultOf = (item: Item) => string | false;

/** Every shape is given this as it reads its part of the file. */
export class LoadContext {
  readonly reporter: Reporter;
  readonly rooms: Names;
  readonly items: Names;
  readonly counters: Names;
  readonly timers: Names;
  readonly flags = new Flags();
  readonly vocabulary: Vocabulary;
  readonly lines = new SourceLines();
  /** Item → where the file first places it, in the order of the file. */
  readonly placed = new Map<string, { at: Located; inRoom: boolean }>();
  readonly carried = new Set<string>();
  /** The items that exits name as their doors. */
  readonly doors = new Set<string>();
  /** The items that several rooms list. */
  readonly inSeveralRooms = new Set<string>();
  /** Every `move` of every outcome. */
  readonly moves: (Move & { at: Located })[] = [];
  /** By the node of the number, which an outcome shares with its aliases. */
  readonly awards = new Map<Node, Award>();
  readonly startedTimers = new Set<string>();
  /** Checks of what the file says about an item. They wait until all items have been read. */
  readonly itemChecks: { name: string; at: Located; faultOf: FaultOf }[] = [];

  constructor(reporter: Reporter, vocabulary: Vocabulary) {
    this.reporter = reporter;
    this.rooms = new Names("room", reporter);
    this.items = new Names("item", reporter);
    this.counters = new Names("counter", reporter);
    this.timers = new Names("timer", reporter);
    this.vocabulary = vocabulary;
  }

  /** Reports the fault that `faultOf` finds in the item, if any, once that has been read. */
  checkItem(name: string, at: Located, faultOf: FaultOf): void {
    this.itemChecks.push({ name, at, faultOf });
  }

  /** Keeps the line on which a part of the world is written, and gives the part back. */
  noteLine<Part extends WorldPart>(part: Part, at: Located): Part {
    return at.part ? part : this.lines.note(part, this.reporter.lineOf(at));
  }
}
