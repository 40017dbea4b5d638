// The lines that a game shows, as data that the terminal and the page each style in their own way.
import { printable } from "../../common/text.ts";
import { filledIn } from "../rules/placeholders.ts";
import { startState } from "../rules/state.ts";
import type { World } from "../rules/world.ts";

export interface Message {
  /** Scripts compare an `exact` line byte for byte, so it is never wrapped or coloured. */
  readonly kind:
    | "title"
    | "room"
    | "prose"
    | "exact"
    | "aside"
    | "entry"
    | "warning"
    | "won"
    | "lost";
  readonly text: string;
  /** What an `entry` in a list is about. */
  readonly term?: string;
}

export function message(kind: Message["kind"], text: string): Message {
  return { kind, text: printable(text) };
}

/** An empty text gives no line. */
export function prose(text: string): Message[] {
  return text ? [message("prose", text)] : [];
}

export function entry(term: string, text: string): Message {
  return { kind: "entry", term: printable(term), text: printable(text) };
}

export function plainLine({ term, text }: Message): string {
  return term === undefined ? text : `  ${term} ${text}`.trimEnd();
}

/** A blank line sets each room apart from what came before it. */
export function asPlainText(messages: readonly Message[], line = plainLine): string {
  return messages
    .map((each, at) => `${at > 0 && each.kind === "room" ? "\n" : ""}${line(each)}`)
    .join("\n");
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

/** The opening text, with its numbers filled in. */
export function introOf(world: World): string {
  return filledIn(world, startState(world), world.intro ?? "");
}

/** The first sentence of the introduction, for a list of worlds. */
export function blurb(world: World): string {
  return introOf(world)
    .split(/(?<=[.!?])\s/, 1)
    .join("");
}
