// The player's record of daily hands. A game counts for its hand's date, whenever it was finished,
// so neither midnight nor a change of time zone can move it to another day.
import { counted } from "../../common/text.ts";
import { PAR, today } from "../../sleuth/daily.ts";
import { Panel } from "../parts/panel.tsx";
import { makeLink } from "../shell/link.ts";
import { allGames, type Game, recallGame } from "./kept-games.ts";
import { useReview } from "./review.tsx";

const DAY_MS = 24 * 60 * 60 * 1000;
const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

/** Days since 1970. A date alone is read as UTC, where every day has the same length. */
const dayOf = (date: string) => Date.parse(date) / DAY_MS;

/** The current and the longest run of days in a row among `dates`. */
export function streaksOf(dates: readonly string[], now: string) {
  const days = new Set(dates.map(dayOf));
  const runs = [...days]
    .filter((day) => !days.has(day - 1))
    .map((first) => {
      let length = 1;
      while (days.has(first + length)) length++;
      return { first, length };
    });
  // A run is alive until the day after its last has passed. After a move to the west, it may
  // also begin as much as two days ahead of the calendar.
  const alive = runs.filter(
    ({ first, length }) => first + length >= dayOf(now) && first <= dayOf(now) + 2,
  );
  const longest = (some: typeof runs) => Math.max(0, ...some.map(({ length }) => length));
  return { current: longest(alive), longest: longest(runs) };
}

const mean = (values: readonly number[]) =>
  values.length === 0 ? "–" : (values.reduce((a, b) => a + b) / values.length).toFixed(2);

/** Each of the last seven hands, so that one that was missed or left can still be played. */
function Week({ current }: { current: string | undefined }) {
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => new Date((dayOf(today()) - ago) * DAY_MS));
  return (
    <ol class="week" aria-label="The last seven days">
      {days.map((day) => {
        const daily = day.toISOString().slice(0, 10);
        const { route, state } = recallGame({ screen: "sleuth", daily });
        const [sign, status] = state.isOver
          ? [state.score, `scored ${state.score}`]
          : state.clues.length > 0
            ? ["…", "unfinished"]
            : ["–", "not played"];
        const weekday = WEEKDAYS[day.getUTCDay()];
        return (
          <li key={daily}>
            <a
              href={makeLink(route)}
              aria-label={`${weekday} ${daily}: ${status}`}
              aria-current={daily === current}
              data-finished={state.isOver}
            >
              {weekday} <b>{sign}</b>
            </a>
          </li>
        );
      })}
    </ol>
  );
}

function Spread({ scores, latest }: { scores: readonly number[]; latest: number | undefined }) {
  const rows = [...new Set(scores)]
    .sort((a, b) => a - b)
    .map((score) => ({ score, games: scores.filter((other) => other === score).length }));
  const most = Math.max(...rows.map(({ games }) => games));
  return (
    <table class="spread">
      <caption class="aside">Games at each score. Par is {PAR}.</caption>
      <tbody>
        {rows.map(({ score, games }) => (
          <tr key={score} aria-current={score === latest}>
            <th scope="row">{score}</th>
            <td>
              <span style={{ "--share": games / most }}>{games}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RecordPanel({ game }: { game: Game }) {
  const finished = allGames().filter(({ route, state }) => route.daily && state.isOver);
  // A game that was left before its review ended has no loss yet. This game has its own review.
  useReview(
    finished.find(({ route, loss }) => loss === undefined && route.daily !== game.route.daily),
  );
  const scores = finished.map(({ state }) => state.score);
  const streaks = streaksOf(
    finished.flatMap(({ route }) => route.daily ?? []),
    today(),
  );
  const coached = finished.filter(({ hints }) => hints).length;
  const figures = {
    Played: finished.length,
    Streak: streaks.current,
    "Best streak": streaks.longest,
    "Mean score": mean(scores),
    "Mean loss": mean(finished.flatMap(({ loss }) => loss ?? [])),
  };
  return (
    <Panel title="Your daily record">
      <dl class="record">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">This week's scores. Tap a day to play or see its hand.</p>
      <Week current={game.route.daily} />
      {scores.length > 0 && (
        <Spread scores={scores} latest={game.state.isOver ? game.state.score : undefined} />
      )}
      <p class="aside">
        Loss is what your moves gave away in a game, apart from luck, and is partly estimated.
        {coached > 0 && ` The coach helped in ${counted(coached, "game")}.`}
      </p>
    </Panel>
  );
}
