// The lines that a game shows, as data that the terminal and the page each style in their own way.
import { printable } from "../common/text.ts";
import type { Item } from "./item.ts";

export interface Message {
  /** Scripts compare an `exact` line byte for byte, so it is never wrapped or coloured. */
  readonly kind: "title" | "room" | "prose" | "exact" | "aside" | "entry" | "won" | "lost";
  readonly text: string;
  /** What an `entry` in a list is about. */
  readonly term?: string;
}

export function message(kind: Message["kind"], text: string): Message {
  return { kind, text: printable(text) };
}

export function entry(term: string, text: string): Message {
  return { kind: "entry", term: printable(term), text: printable(text) };
}

export function plainText({ term, text }: Message): string {
  return term === undefined ? text : `  ${term} ${text}`.trimEnd();
}

/** `the Fork`, but `Dr. Lee` and `The End`. */
export function the({ name, proper }: Item): string {
  return proper || /^((the|an?|your) |(dr|mrs?|ms|st)\.? )/i.test(name) ? name : `the ${name}`;
}
