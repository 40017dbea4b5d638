// A game of Sleuth in the browser's storage. Its link names the hand, so only the clues are kept.
import * as z from "zod/mini";
import { freshSeed } from "../../common/random.ts";
import { dailyHand, parseDate, today } from "../../sleuth/daily.ts";
import { formatClue, parseClues } from "../../sleuth/notation.ts";
import { deal, Player } from "../../sleuth/player.ts";
import { type GameState, replay, startGame } from "../../sleuth/state.ts";
import { makeLink, parseLink, type Route } from "../shell/link.ts";
import { keep, recall } from "../shell/storage.ts";

export interface Game {
  readonly state: GameState;
  /** The number of clues at each hint taken. It is missing until the coach has helped. */
  readonly hints?: readonly number[] | undefined;
}

const LAST_GAME = "last-sleuth";
const KEPT = z.object({ clues: z.string(), hints: z.optional(z.array(z.int())) });

const keyOf = (route: Route) => `sleuth/${makeLink(route)}`;

export function playerFor({ seed, daily }: Route): Player {
  return new Player(daily === undefined ? deal(seed) : dailyHand(daily));
}

/** Undefined if what was kept is damaged. */
export function recallGame(route: Route): Game | undefined {
  const text = recall(keyOf(route));
  if (text === undefined) return { state: startGame() };
  try {
    const { clues, hints } = KEPT.parse(JSON.parse(text));
    return { state: replay(playerFor(route), parseClues(clues)), hints };
  } catch {
    return undefined;
  }
}

export function keepGame(route: Route, { state, hints }: Game): void {
  keep(keyOf(route), JSON.stringify({ clues: state.clues.map(formatClue).join(), hints }));
  keep(LAST_GAME, state.isOver ? null : makeLink(route));
}

/** A link that names one hand for good. With none named, it is the unfinished game or a new one. */
export function settle(route: Route): Route {
  const { seed, daily } = route;
  if (daily !== undefined)
    return { ...route, daily: daily === "today" ? today() : parseDate(daily) };
  if (seed !== undefined) return route;
  const last = parseLink(recall(LAST_GAME) ?? "").route;
  return (last.seed ?? last.daily) === undefined ? { ...route, seed: freshSeed() } : last;
}
