// A finished game, move by move: what was skill, and what was luck.
import { useLayoutEffect } from "preact/hooks";
import { withCommas } from "../../common/text.ts";
import { shortAnswer } from "../../sleuth/notation.ts";
import type { Review, ReviewedMove } from "../../sleuth/review.ts";
import {
  describeReviewKey,
  describeScore,
  describeSkill,
  formatLuck,
  formatPoints,
  NOTICEABLE_LOSS,
} from "../../sleuth/wording.ts";
import { Panel } from "../parts/panel.tsx";
import { Table } from "../parts/table.tsx";
import { useJob, type Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import * as jobs from "./jobs.ts";
import { type Game, isHard, updateGame } from "./kept-games.ts";
import { phraseMove } from "./phrases.ts";

/** Reviews `game` in the background. A daily game's loss is then kept with it, for the record. */
export function useReview(game: Game | undefined): Work<Review> {
  const work = useJob(jobs.review, game && { clues: game.state.clues, hard: isHard(game.route) });
  const loss = work.value?.loss;
  useLayoutEffect(() => {
    const isNew = game?.route.daily && game.loss === undefined && loss !== undefined;
    if (isNew) updateGame(game.route, () => ({ loss }));
  }, [game, loss]);
  return work;
}

const PLOT = { left: 30, right: 372, top: 52, bottom: 204 };
const MAX_LABELS = 16;
const MAX_LINES = 6;
const KEY = [
  ["bar-loss", "given away"],
  ["bar-bad", "bad luck"],
  ["bar-good", "good luck"],
];

/** Each move's three levels: before it, once it is chosen, and once it is answered. */
function levelsOf({ par, moves }: Review) {
  let after = par;
  return moves.map(({ loss, luck }) => {
    const before = after;
    after += loss - luck;
    return { before, chosen: before + loss, after };
  });
}

/** The score that the game was heading for, as each move's loss and luck pushed it up or down. */
function ReviewChart({ review }: { review: Review }) {
  const levels = levelsOf(review);
  const all = levels.flatMap(({ before, chosen, after }) => [before, chosen, after]);
  const low = Math.max(Math.floor(Math.min(...all)), 0);
  const stride = Math.ceil((Math.max(...all) - low) / MAX_LINES) || 1;
  const lines = Math.ceil((Math.max(...all) - low) / stride) || 1;
  const scores = Array.from({ length: lines + 1 }, (_, at) => low + at * stride);
  const width = (PLOT.right - PLOT.left) / levels.length;
  const xOf = (move: number) => PLOT.left + move * width;
  const yOf = (score: number) =>
    PLOT.bottom - ((score - low) / (lines * stride)) * (PLOT.bottom - PLOT.top);
  const bar = (move: number, from: number, to: number) => ({
    x: xOf(move),
    y: yOf(Math.max(from, to)),
    width: width * 0.38,
    height: Math.abs(yOf(from) - yOf(to)),
  });
  const path = levels.map(
    ({ chosen, after }, at) => `H${xOf(at + 0.3)}V${yOf(chosen)}H${xOf(at + 0.7)}V${yOf(after)}`,
  );

  return (
    <svg
      class="chart"
      viewBox="0 0 380 242"
      role="img"
      aria-label="The score to expect after each move. The table gives the figures."
    >
      <pattern
        id="hatching"
        patternUnits="userSpaceOnUse"
        width="4"
        height="4"
        patternTransform="rotate(45)"
      >
        <path class="hatching" d="M2 0v4" />
      </pattern>
      <text class="chart-name" x="0" y="14">
        The score you were heading for (lower is better)
      </text>
      {KEY.map(([kind, name], at) => (
        <g key={kind} transform={`translate(${PLOT.left + at * 110} 25)`}>
          <rect class={kind} width="11" height="11" />
          <text x="17" y="10">
            {name}
          </text>
        </g>
      ))}
      {scores.map((score) => (
        <g key={score}>
          <path class="chart-grid" d={`M${PLOT.left} ${yOf(score)}H${PLOT.right}`} />
          <text x={PLOT.left - 7} y={yOf(score) + 4} text-anchor="end">
            {score}
          </text>
        </g>
      ))}
      <path
        class="chart-path"
        d={`M${PLOT.left} ${yOf(review.par)}${path.join("")}H${PLOT.right}`}
      />
      {levels.map(({ before, chosen, after }, at) => (
        <g key={at}>
          <rect class="bar-loss" {...bar(at + 0.11, before, chosen)} />
          <rect
            class={after > chosen ? "bar-bad" : "bar-good"}
            {...bar(at + 0.51, chosen, after)}
          />
          {at % Math.ceil(levels.length / MAX_LABELS) === 0 && (
            <text x={xOf(at + 0.5)} y={PLOT.bottom + 17} text-anchor="middle">
              {at + 1}
            </text>
          )}
        </g>
      ))}
      <text x={xOf(levels.length / 2)} y={PLOT.bottom + 34} text-anchor="middle">
        Move
      </text>
    </svg>
  );
}

function rowFor(move: ReviewedMove, place: number, hard: boolean) {
  const { clue, advised, handsAfter, loss, lossExact, luck, luckExact } = move;
  const head = (
    <>
      {place}. {phraseMove(clue)} <b>→&nbsp;{shortAnswer(clue)}</b>
      {advised && loss >= NOTICEABLE_LOSS && <small>Coach: {phraseMove(advised)}</small>}
    </>
  );
  const figures = hard ? [loss] : [formatPoints(loss, lossExact), formatLuck(luck, luckExact)];
  return { head, cells: [withCommas(handsAfter), ...figures] };
}

export function ReviewPanel({ game }: { game: Game }) {
  const work = useReview(game);
  const review = work.value;
  const hard = isHard(game.route);
  return (
    <Panel title={hard ? "Review" : "Skill and luck"}>
      <WorkStatus work={work} doing="Going over your moves" />
      {review && (
        <>
          <p role="status">
            {describeScore(review, hard)} {describeSkill(review, hard)} Hints used:{" "}
            {game.hints?.length ?? 0}.
          </p>
          {!hard && <ReviewChart review={review} />}
          <Table
            class="figures review-moves"
            heads={["Move", "Hands left", "Loss", ...(hard ? [] : ["Luck"])]}
            rows={review.moves.map((move, at) => rowFor(move, at + 1, hard))}
          />
          <p class="aside">{describeReviewKey(hard)}</p>
        </>
      )}
    </Panel>
  );
}
