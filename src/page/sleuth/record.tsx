// The player's record of daily hands, and when the next is due.
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../common/text.ts";
import { PAR, today } from "../../sleuth/daily.ts";
import { Histogram } from "../parts/histogram.tsx";
import { Panel } from "../parts/panel.tsx";
import { makeLink } from "../shell/link.ts";
import { type Game, recallGame } from "./kept-games.ts";
import { useReview } from "./review.tsx";
import { addDays, dailyRecord } from "./streaks.ts";

const MINUTE_MS = 60_000;
/** The histogram always covers these scores, which are nearly all that perfect play gets. */
const USUAL_SCORES = [6, 14];
const MAX_TICKS = 16;

/** The minutes until the player's own midnight. The component is drawn again as they pass. */
export function useMinutesLeft(): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTicks(ticks + 1), MINUTE_MS - (Date.now() % MINUTE_MS));
    return () => clearTimeout(timer);
  }, [ticks]);
  return Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
}

export function NextHand() {
  const left = useMinutesLeft();
  if (!dailyRecord().todays) return <>Today's hand is waiting for you.</>;
  const hours = left >= 60 && `${counted(Math.floor(left / 60), "hour")} and `;
  return (
    <>
      The next hand is due at midnight, in {hours}
      {counted(left % 60, "minute")}.
    </>
  );
}

const mean = (values: readonly number[]) =>
  values.length === 0 ? "–" : (values.reduce((a, b) => a + b) / values.length).toFixed(2);

/** Each of the last seven hands, so that one that was missed or left can still be played. */
function Week({ current }: { current: string | undefined }) {
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => addDays(today(), -ago));
  return (
    <ol class="week" aria-label="The last seven days">
      {days.map((daily) => {
        const { route, state } = recallGame({ screen: "sleuth", daily });
        const [sign, status] = state.isOver
          ? [state.score, `scored ${state.score}`]
          : state.clues.length > 0
            ? ["…", "unfinished"]
            : ["–", "not played"];
        const weekday = new Date(daily).toUTCString().slice(0, 3);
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
  const [first, last] = [
    Math.min(...scores, ...USUAL_SCORES),
    Math.max(...scores, ...USUAL_SCORES),
  ];
  const all = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const counts = all
    .map((at) => ({ at, note: scores.filter((score) => score === at).length }))
    .filter(({ note }) => note > 0);
  const most = Math.max(...counts.map(({ note }) => note));
  return (
    <figure class="spread">
      <Histogram
        label={counts.map(({ at, note }) => `${counted(note, "game")} scored ${at}`).join(", ")}
        size={[320, 100]}
        range={[first, last]}
        bars={counts.map((count) => ({ ...count, height: count.note / most }))}
        ticks={all.filter((score) => score % Math.ceil(all.length / MAX_TICKS) === 0)}
        marked={latest}
      />
      <figcaption class="aside">Games at each score. Par is {PAR}.</figcaption>
    </figure>
  );
}

export function RecordPanel({ game }: { game: Game }) {
  const { games: finished, streaks } = dailyRecord();
  // A game that was left before its review ended has no loss yet. This game has its own review.
  useReview(
    finished.find(({ route, loss }) => loss === undefined && route.daily !== game.route.daily),
  );
  const scores = finished.map(({ state }) => state.score);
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
        <Spread scores={scores} latest={finished.includes(game) ? game.state.score : undefined} />
      )}
      <p class="aside">
        Loss is what your moves gave away in a game, apart from luck, and is partly estimated.
        {coached > 0 && ` The coach helped in ${counted(coached, "game")}.`}
      </p>
    </Panel>
  );
}
