// A hint: the move, and why. It sets out the counters too, but leaves the player to make the move.
import { useLayoutEffect } from "preact/hooks";
import { type Clue, type Question, subjectOf } from "../../sleuth/question.ts";
import { describeExpected } from "../../sleuth/wording.ts";
import { reveal } from "../parts/reveal.ts";
import { announce } from "../shell/notices.tsx";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { phraseMove } from "./phrases.ts";

interface Props {
  clues: readonly Clue[];
  onSubject(subject: Question): void;
}

export function Hint({ clues, onSubject }: Props) {
  const work = useJob("advise", clues);
  const advice = work.value;
  useLayoutEffect(() => {
    if (!advice?.move) return;
    onSubject(subjectOf(advice.move));
    announce(`Hint: ${phraseMove(advice.move)}\n${advice.why}`);
  }, [advice, onSubject]);

  if (!advice?.move) return <WorkStatus work={work} doing="Thinking" />;
  return (
    <div class="hint" ref={reveal}>
      <b>{phraseMove(advice.move)}</b>
      <p>{advice.why}</p>
      <p>{describeExpected(advice)}</p>
    </div>
  );
}
