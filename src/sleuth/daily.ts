// The daily hand, and a result to share that says nothing about it.
import { InputError } from "../common/input-error.ts";
import { counted, quoted } from "../common/text.ts";
import type { Card } from "./card.ts";
import { deal } from "./player.ts";
import type { GameState, Outcome } from "./state.ts";

const isoDate = (year: number, month: number, day: number) =>
  [year, month, day].map((part) => String(part).padStart(2, "0")).join("-");

/** The date on the player's own calendar, as `2026-03-14`. */
export function today(now = new Date()): string {
  return isoDate(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/**
 * Tidies a date that starts with its year. Other orders are ambiguous.
 * @throws InputError unless it is on the calendar.
 */
export function parseDate(text: string): string {
  const parts = /^([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)$/.exec(String(text).trim());
  const [year = 0, month = 0, day = 0] = parts?.slice(1).map(Number) ?? [];
  const date = isoDate(year, month, day);
  if (parts && new Date(Date.UTC(year, month - 1, day)).toISOString().startsWith(date)) return date;
  throw new InputError(
    `The date must be a real year-month-day such as 2026-03-14, not ${quoted(String(text))}.`,
  );
}

/** The seed that deals the daily hand of `date`. */
export const dailySeed = (date: string) => `daily ${parseDate(date)}`;

/**
 * The hand that everyone gets on `date`, such as `2026-03-14`. The default is the local date.
 * @throws InputError unless the date is on the calendar.
 */
export function dailyHand(date: string = today()): Card[] {
  return deal(dailySeed(date));
}

/** The mean score of perfect play. It is written out so that sharing need not load the solver. */
export const PAR = 9.92;

const MARKS: Record<Outcome, string> = { answered: "❓", wrong: "❌", found: "✅", known: "" };
const MAX_MARKS = 40;

/**
 * A finished daily game. It shows the kind of each move, but no question, answer or card.
 * `hints` is how many were taken: 0 if only the notebook helped, and left out if nothing did.
 */
export function shareText(date: string, state: GameState, hints?: number): string {
  const marks = state.clues.map(({ outcome }) => MARKS[outcome]).filter(Boolean);
  const help = hints ? `Coached, with ${counted(hints, "hint")}` : "With the notebook";
  return [
    `Parlour Sleuth ${date}: score ${state.score} (par ${PAR})`,
    (marks.length > MAX_MARKS ? ["…", ...marks.slice(-MAX_MARKS)] : marks).join(""),
    ...(hints === undefined ? [] : [help]),
  ].join("\n");
}
