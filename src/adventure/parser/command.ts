// What a typed command turns out to mean.
import type { Action } from "../rules/action.ts";

export interface Choice {
  readonly name: string;
  readonly command: Command;
}

/** Waits for the player's next line. A question and its answer make one action. */
export type Question =
  { readonly kind: "where" } | { readonly kind: "which"; readonly choices: readonly Choice[] };

export type Command =
  /** `advice` is a suggested spelling, to follow the actions' own text. */
  | { readonly kind: "act"; readonly actions: readonly Action[]; readonly advice?: string }
  /** About the game, such as `undo` or `save NAME`. It does not count. */
  | { readonly kind: "meta"; readonly word: string; readonly argument: string }
  /** Nothing to do but say `text`. It does not count. */
  | { readonly kind: "remark"; readonly text: string }
  | Question;

export function act(action: Action, advice = ""): Command {
  return { kind: "act", actions: [action], advice: advice.trim() };
}

export function remark(text: string): Command {
  return { kind: "remark", text };
}

/** Goes on with the only one of `things`, or asks which. */
export function oneOf<T extends { readonly name: string }>(
  things: readonly T[],
  commandFor: (thing: T) => Command,
): Command {
  const choices = things.map((thing) => ({ name: thing.name, command: commandFor(thing) }));
  return choices.length === 1 && choices[0] ? choices[0].command : { kind: "which", choices };
}

/** Whether the words found nothing to act on, so that another reading of them may do better. */
export function isFruitless(command: Command): boolean {
  if (command.kind === "act") return command.actions.every(({ kind }) => kind === "miss");
  return command.kind === "remark";
}
