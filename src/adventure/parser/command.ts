// What a typed command turns out to mean, and disambiguation: asking when it could mean several things.
import type { Item } from "../item.ts";
import type { Action } from "../rules/action.ts";
import { makeLabel, named, whollyNamed } from "./scope.ts";
import { plainly, type Words } from "./tokens.ts";

export interface Choice {
  readonly name: string;
  /** Other words by which the player may pick it. */
  readonly words: readonly string[];
  readonly choose: () => Command;
}

/** Waits for the player's next line. A question and its answer make one action. */
export type Question =
  | { readonly kind: "where" }
  | { readonly kind: "which"; readonly choices: readonly Choice[] }
  /** Asks for a noun that was left out. The answer goes on the end of `start`. */
  | { readonly kind: "what"; readonly text: string; readonly start: string };

export interface Act {
  readonly kind: "act";
  readonly actions: readonly Action[];
  /** A suggested spelling or command, to follow the actions' own text. */
  readonly advice?: string;
  /** The words fit no rule of the world, so the actions can only fail. */
  readonly isFutile?: boolean;
  /** The actions are the moves of a journey, which ends early if something happens. */
  readonly isJourney?: boolean;
}

export type Command =
  | Act
  /** About the game, such as `undo` or `save NAME`. It does not count. */
  | { readonly kind: "meta"; readonly word: string; readonly argument: string }
  /** Nothing to do but say `text`. It does not count, but `it` goes on to mean the `subject`. */
  | { readonly kind: "remark"; readonly text: string; readonly subject?: Item }
  | Question;

export function act(action: Action): Act {
  return { kind: "act", actions: [action] };
}

export function futile(action: Action, advice = ""): Act {
  return { ...act(action), advice: advice.trim(), isFutile: true };
}

export function meta(word: string, argument = ""): Command {
  return { kind: "meta", word, argument };
}

export function askWhat(text: string, start: string): Command {
  return { kind: "what", text, start };
}

export function remark(text: string, subject?: Item): Command {
  return { kind: "remark", text, ...(subject && { subject }) };
}

/** Whether the words found something to do. If not, another reading of them may do better. */
export function isFruitful(command: Command): boolean {
  return command.kind === "act" ? !command.isFutile : !["remark", "what"].includes(command.kind);
}

interface Named {
  readonly name: string;
  readonly displayName?: string;
  readonly words?: readonly string[];
}

/** `Key`, or `Key (brass)` if another of `things` is also shown as `Key`. */
export function nameAmong(thing: Named, things: readonly Named[]): string {
  const { name, displayName = name, words = [] } = thing;
  const namesakes = things.filter((other) => other !== thing && other.displayName === displayName);
  const own = words.find((word) => !namesakes.some((other) => other.words?.includes(word)));
  return namesakes.length > 0 && own ? `${displayName} (${own})` : displayName;
}

/** Goes on with the only one of `things`, or asks which. */
export function oneOf<T extends Named>(
  things: readonly T[],
  commandFor: (thing: T) => Command,
): Command {
  const choices = things.map((thing) => ({
    name: nameAmong(thing, things),
    words: thing.words ?? [],
    choose: () => commandFor(thing),
  }));
  return choices.length === 1 && choices[0] ? choices[0].choose() : { kind: "which", choices };
}

/** The actions of all `commands` in turn, once each of their questions has been answered. */
export function allOf(commands: readonly Command[]): Command {
  const at = commands.findIndex(({ kind }) => kind !== "act");
  const open = commands[at];
  if (open?.kind === "which") {
    return oneOf(open.choices, ({ choose }) => allOf(commands.with(at, choose())));
  }
  const acts = commands.filter((command) => command.kind === "act");
  return (
    open ?? {
      kind: "act",
      actions: acts.flatMap(({ actions }) => actions),
      advice: acts.find(({ advice }) => advice)?.advice ?? "",
      isFutile: acts.every(({ isFutile }) => isFutile),
    }
  );
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** The answer to "Which do you mean?". Undefined if the words pick none of the choices. */
export function answerWhich(choices: readonly Choice[], words: Words): Command | undefined {
  const label = ({ name, words: aliases }: Choice) => makeLabel(name, aliases);
  const reply = plainly(words);
  const isNumber = /^\d+$/.test(reply) && whollyNamed(words, choices, label).length === 0;
  const numbered = isNumber ? choices[Number(reply) - 1] : undefined;
  if (numbered) return numbered.choose();
  // "The brass one" answers as well as "brass".
  const name = words.length > 1 && words.at(-1)?.word === "one" ? words.slice(0, -1) : words;
  const meant = [words, name].map((each) => named(each, choices, label)).find((all) => all[0]);
  if (meant) return oneOf(meant, ({ choose }) => choose());
  if (/^(all|both)( of them)?$/.test(reply)) {
    const all = allOf(choices.map(({ choose }) => choose()));
    const isMove = all.kind === "act" && all.actions.some(({ kind }) => kind === "go");
    return isMove ? { kind: "which", choices } : all;
  }
  const ordinal = choices[ORDINALS.indexOf(plainly(name).replace(/^the /, ""))];
  return ordinal?.choose() ?? (isNumber ? { kind: "which", choices } : undefined);
}
