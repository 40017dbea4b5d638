// What a typed command turns out to mean.
import type { Item } from "../item.ts";
import type { Action } from "../rules/action.ts";

export interface Act {
  readonly kind: "act";
  readonly actions: readonly Action[];
  /** A suggested spelling or command, to follow the actions' own text. */
  readonly advice?: string;
  /** For a journey, the room that each action should lead to. It ends early if anything happens. */
  readonly route?: readonly string[];
}

/** Something that the player can pick by its name, or by one of its other words. */
export interface Named {
  readonly name: string;
  readonly words?: readonly string[];
}

export interface Choice extends Named {
  readonly choose: () => Command;
}

/** Waits for the player's next line. A question and its answer make one action. */
export type Question =
  | { readonly kind: "where" }
  | { readonly kind: "which"; readonly choices: readonly Choice[] }
  /** Asks for a noun, which goes between `start` and `end`, after `preposition` if it has none. */
  | {
      readonly kind: "what";
      readonly text: string;
      readonly start: string;
      readonly preposition?: string;
      readonly end?: string;
    };

export type Command =
  | Act
  /** About the game, such as `undo` or `save NAME`. It does not count. */
  | { readonly kind: "meta"; readonly word: string; readonly argument: string }
  /** Nothing to do but say `text`. It does not count, but `it` goes on to mean the `subject`. */
  | { readonly kind: "remark"; readonly text: string; readonly subject?: Item }
  | Question;

export function act(action: Action, advice = ""): Act {
  return { kind: "act", actions: [action], advice: advice.trim() };
}

export function remark(text: string, subject?: Item): Command {
  return { kind: "remark", text, ...(subject && { subject }) };
}

/** The actions of all `commands` in turn, once each of their questions has been answered. */
export function allOf(commands: readonly Command[]): Command {
  const at = commands.findIndex(({ kind }) => kind !== "act");
  const open = commands[at];
  if (open?.kind === "which") {
    const choices = open.choices.map((choice) => ({
      ...choice,
      choose: () => allOf(commands.with(at, choice.choose())),
    }));
    return { kind: "which", choices };
  }
  if (open || commands.length === 1) return open ?? (commands[0] as Command);
  const acts = commands.filter((command) => command.kind === "act");
  const advice = acts.find((each) => each.advice)?.advice ?? "";
  return { kind: "act", actions: acts.flatMap(({ actions }) => actions), advice };
}
