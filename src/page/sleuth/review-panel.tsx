// A finished game, move by move: what was skill, and what was luck.
import { withCommas } from "../../common/text.ts";
import type { Clue } from "../../sleuth/question.ts";
import type { Review, ReviewedMove } from "../../sleuth/review.ts";
import { describeVerdict, formatLuck, formatPoints, REVIEW_KEY } from "../../sleuth/wording.ts";
import { ColumnHeads } from "../parts/column-heads.tsx";
import { Panel } from "../parts/panel.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { phraseMove, shortAnswer } from "./phrases.ts";
import { ReviewChart } from "./review-chart.tsx";

/** A smaller loss than this is shown as 0.00, and is not worth a word. */
const NOTICEABLE_LOSS = 0.005;

function Row({ move, place }: { move: ReviewedMove; place: number }) {
  const { clue, advised, handsAfter, loss, lossExact, luck, luckExact } = move;
  return (
    <tr>
      <th scope="row">
        {place}. {phraseMove(clue)} <b>→&nbsp;{shortAnswer(clue)}</b>
        {advised && loss >= NOTICEABLE_LOSS && <small>Coach: {phraseMove(advised)}</small>}
      </th>
      <td>{withCommas(handsAfter)}</td>
      <td>{formatPoints(loss, lossExact)}</td>
      <td>{formatLuck(luck, luckExact)}</td>
    </tr>
  );
}

function Findings({ review, hints }: { review: Review; hints: number }) {
  return (
    <>
      <p role="status">{describeVerdict(review, hints).join(" ")}</p>
      <ReviewChart review={review} />
      <table class="figures review-moves">
        <ColumnHeads names={["Move", "Hands left", "Loss", "Luck"]} />
        <tbody>
          {review.moves.map((move, at) => (
            <Row key={at} move={move} place={at + 1} />
          ))}
        </tbody>
      </table>
      <p class="aside">{REVIEW_KEY}</p>
    </>
  );
}

export function ReviewPanel({ clues, hints }: { clues: readonly Clue[]; hints: number }) {
  const work = useJob("review", clues);
  return (
    <Panel title="Skill and luck">
      <WorkStatus work={work} doing="Going over your moves" />
      {work.value && <Findings review={work.value} hints={hints} />}
    </Panel>
  );
}
