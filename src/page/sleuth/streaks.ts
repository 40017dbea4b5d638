// The record of daily hands. A game counts for its hand's date, whenever it was finished, so neither
// midnight nor a change of time zone can move it. One played ahead counts once its day has come.
import { today } from "../../sleuth/daily.ts";
import { allGames } from "./kept-games.ts";

/** The date `days` after `date`. A date alone is read as UTC, where every day has the same length. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
}

/** The current and the longest run of days in a row among those of `dates` that have come. */
export function streaksOf(dates: readonly string[], now: string) {
  const runEndingOn = new Map<string, number>();
  for (const date of dates.filter((date) => date <= now).sort()) {
    runEndingOn.set(date, (runEndingOn.get(addDays(date, -1)) ?? 0) + 1);
  }
  return {
    current: runEndingOn.get(now) ?? runEndingOn.get(addDays(now, -1)) ?? 0,
    longest: Math.max(0, ...runEndingOn.values()),
  };
}

export function dailyRecord() {
  const now = today();
  const games = allGames().filter(
    ({ route: { daily }, state }) => state.isOver && daily && daily <= now,
  );
  const dates = games.flatMap(({ route }) => route.daily ?? []);
  return { games, streaks: streaksOf(dates, now), todays: games[dates.indexOf(now)] };
}
