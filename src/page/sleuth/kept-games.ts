// Games of Sleuth in the browser's storage. Each has one entry, under its link, and that is all:
// the record and the list of unfinished games are worked out from the entries. So there is no
// total that two tabs could overwrite, or that a game could be added to twice.
import * as z from "zod/mini";
import { memoizer } from "../../common/memoizer.ts";
import { freshSeed } from "../../common/random.ts";
import { dailyHand, parseDate, today } from "../../sleuth/daily.ts";
import { HardDealer } from "../../sleuth/hard-dealer.ts";
import { formatClue, parseClues } from "../../sleuth/notation.ts";
import { deal, Player } from "../../sleuth/player.ts";
import { type Dealer, type GameState, replay, startGame } from "../../sleuth/state.ts";
import { makeLink, parseLink, type Route } from "../shell/link.ts";
import { notify } from "../shell/notices.tsx";
import { forget, keep, namesIn, recall } from "../shell/storage.ts";

const FOLDER = "sleuth/";
const DAMAGED_FOLDER = "damaged/sleuth/";

/** Only `clues` is required, so that an entry made before a field was added still opens. */
const ENTRY = z.object({
  clues: z.string(),
  /** The number of clues at each hint taken. It is missing until the coach has helped. */
  hints: z.optional(z.array(z.int())),
  /** Each game has its own switch, so the notebook is never open unless it was asked for here. */
  hasNotebook: z.optional(z.boolean()),
  /** The pencil marks: a character for each card of the deck. Left out if all are blank. */
  marks: z.optional(z.string().check(z.regex(/^[.xo]{64}$/))),
  /** When it was last changed, in milliseconds since 1970. */
  changedAt: z.optional(z.number()),
  /** The review's total loss, which takes seconds to work out. */
  loss: z.optional(z.number()),
  /** The lowest score without the coach in earlier games under this link. */
  best: z.optional(z.int()),
  /** True if an earlier game under this link has shown the hand. */
  isReplay: z.optional(z.boolean()),
});

type Details = Omit<z.infer<typeof ENTRY>, "clues">;

export interface Game extends Readonly<Details> {
  /** It names one hand, or the hard dealer. */
  readonly route: Route;
  readonly state: GameState;
}

export const isHard = (route: Route) => route.hard !== undefined;

/** Whether the hand is one that the player has seen. A daily hand is replayed under its seed. */
export function isPractice({ route, isReplay, best }: Game): boolean {
  if (isHard(route)) return false;
  return isReplay || best !== undefined || /^daily \d{4}-\d\d-\d\d$/.test(route.seed ?? "");
}

export function dealerFor(route: Route): Dealer {
  if (isHard(route)) return new HardDealer();
  return new Player(route.daily === undefined ? deal(route.seed) : dailyHand(route.daily));
}

/** The one route for the game that `route` names, if it names any. */
function canonicalRoute(route: Route): Route | undefined {
  const { seed, daily } = route;
  if (isHard(route)) return { screen: "sleuth", hard: "yes" };
  if (daily === undefined) return seed === undefined ? undefined : { screen: "sleuth", seed };
  return { screen: "sleuth", daily: daily === "today" ? today() : parseDate(daily) };
}

function parseEntry(link: string, text: string): Game | null {
  const route = canonicalRoute(parseLink(link).route);
  if (!route || makeLink(route) !== link) return null;
  try {
    const { clues, ...details } = ENTRY.parse(JSON.parse(text));
    return { ...details, route, state: replay(dealerFor(route), parseClues(clues)) };
  } catch {
    return null;
  }
}

// Every entry is read each time that the screen is drawn.
const parsed = memoizer<Game | null>(10_000);

/** Null if the entry is missing or damaged. */
function recallEntry(link: string): Game | null {
  const text = recall(FOLDER + link);
  return text === undefined ? null : parsed(`${link} ${text}`, () => parseEntry(link, text));
}

export function recallGame(route: Route): Game {
  return recallEntry(makeLink(route)) ?? { route, state: startGame() };
}

export function allGames(): Game[] {
  return namesIn(FOLDER).flatMap((link) => recallEntry(link) ?? []);
}

/** An entry of the first release has no time, but a key of its own names the latest. */
const timeOf = ({ changedAt, route }: Game) =>
  changedAt ?? Number(makeLink(route) === recall("last-sleuth"));

/** The latest first. */
export function unfinishedGames(): Game[] {
  return allGames()
    .filter(({ state, marks }) => !state.isOver && (state.clues.length > 0 || marks))
    .sort((a, b) => timeOf(b) - timeOf(a));
}

function keepGame({ route, state, ...details }: Game): void {
  const clues = state.clues.map(formatClue).join();
  keep(FOLDER + makeLink(route), JSON.stringify({ ...details, clues, changedAt: Date.now() }));
}

/** `change` is given the game as it is now stored, which another tab may just have moved in. */
export function updateGame(route: Route, change: (game: Game) => Partial<Game>): Game {
  const before = recallGame(route);
  const game = { ...before, ...change(before) };
  keepGame(game);
  return game;
}

/** The lowest score without the coach under this game's link, this game included. */
export function bestScore({ state, hints, best }: Game): number | undefined {
  return state.isOver && !hints ? Math.min(state.score, best ?? Infinity) : best;
}

/** Clears the moves, marks and hints. What stays is the best score, and that the hand was seen. */
export function restartGame(route: Route): void {
  const game = recallGame(route);
  const [best, isReplay] = [bestScore(game), game.isReplay || game.state.isOver];
  if (best === undefined && !isReplay) forget(FOLDER + makeLink(route));
  else keepGame({ route, state: startGame(), best, isReplay });
}

/** Moves each entry that cannot be read to where no new game will overwrite it, and says so. */
export function setAsideDamagedGames(): void {
  const damaged = namesIn(FOLDER).filter((link) => recallEntry(link) === null);
  for (const link of damaged) {
    const text = recall(FOLDER + link) ?? "";
    forget(FOLDER + link);
    keep(`${DAMAGED_FOLDER}${Date.now()}/${link}`, text);
  }
  if (damaged.length === 0) return;
  const which = damaged.length === 1 ? "one game" : `${damaged.length} games`;
  notify(`What was kept of ${which} is damaged, and has been set aside. Nothing else is lost.`);
}

/** The game that a link opens. If it names none, that is the last unfinished game, or a new one. */
export function resolveRoute(route: Route): Route {
  return (
    canonicalRoute(route) ?? unfinishedGames()[0]?.route ?? { screen: "sleuth", seed: freshSeed() }
  );
}
