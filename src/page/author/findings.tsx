// What the loader and the checker found in a draft, in the words that the terminal uses. Each
// finding leads to its line, or to the game that shows it.
import type { Report, SoftLock } from "../../adventure/checker/report.ts";
import type { Problem } from "../../adventure/load/problems.ts";
import { counted, listed } from "../../common/text.ts";
import type { Output } from "../work/jobs.ts";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";

const MOST_PROBLEMS_SHOWN = 50;

/** Past this, a long walkthrough or a run of fatal moves starts folded, to keep the map in view. */
const MOST_UNFOLDED_LETTERS = 400;

/** `2 errors and 1 warning`, or nothing if there are none. */
export function countProblems(problems: readonly Problem[]): string {
  const counts = (["error", "warning"] as const).flatMap((kind) => {
    const { length } = problems.filter(({ severity }) => severity === kind);
    return length > 0 ? counted(length, kind) : [];
  });
  return listed(counts);
}

interface ProblemListProps {
  problems: readonly Problem[];
  onShow(problem: Problem): void;
}

export function ProblemList({ problems, onShow }: ProblemListProps) {
  if (problems.length === 0) return null;
  return (
    <ul class="problems">
      {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem, at) => (
        <li key={at}>
          <button
            type="button"
            class={`problem ${problem.severity}`}
            onClick={() => onShow(problem)}
          >
            <b>
              {problem.severity === "error" ? "Error" : "Warning"} at line {problem.line}, column{" "}
              {problem.column}
            </b>{" "}
            {problem.message}
          </button>
        </li>
      ))}
      {problems.length > MOST_PROBLEMS_SHOWN && (
        <li class="aside">These are the first {MOST_PROBLEMS_SHOWN}.</li>
      )}
    </ul>
  );
}

function unfolded(sections: readonly { lines: readonly string[] }[]): boolean[] {
  let letters = 0;
  return sections.map(({ lines }) => {
    const { length } = lines.join();
    if (length > MOST_UNFOLDED_LETTERS) return false;
    letters += length;
    return letters <= MOST_UNFOLDED_LETTERS;
  });
}

export const fatalMove = ({ path, room }: SoftLock) => `Stuck after "${path.at(-1)}", at ${room}`;

interface VerdictProps {
  work: Work<Output<"verdict">>;
  onWalkthrough(commands: NonNullable<Report["walkthrough"]>): void;
  onSoftLock(softLock: SoftLock): void;
  /** Missing if the budget can rise no further. */
  onSearchLonger: (() => void) | undefined;
}

export function Verdict({ work, onWalkthrough, onSoftLock, onSearchLonger }: VerdictProps) {
  const isHalted = work.status === "stopped" || work.status === "failed";
  const { report, headline, sections = [] } = (!isHalted && work.latest) || {};
  const walkthrough = report?.walkthrough;
  const isOpen = unfolded(sections);
  return (
    <>
      <WorkStatus work={work} doing="Checking" />
      <div class={work.value ? "verdict" : "verdict stale"} aria-busy={!work.value && !isHalted}>
        {report && <p class={`headline ${report.verdict}`}>{headline}</p>}
        {work.value?.report.stoppedBy === "budget" && onSearchLonger && (
          <button type="button" class="small" onClick={onSearchLonger}>
            Search ten times as long
          </button>
        )}
        {report?.softLocks.map((softLock, at) => (
          <button
            key={at}
            type="button"
            class="problem warning"
            onClick={() => onSoftLock(softLock)}
          >
            <b>{fatalMove(softLock)}</b> Show its rule, and play to this move.
          </button>
        ))}
        {sections.map(({ heading, lines }, at) => (
          <details class="finding" key={at} open={isOpen[at]}>
            <summary>{heading}</summary>
            <ul>
              {lines.map((line, place) => (
                <li key={place}>{line}</li>
              ))}
            </ul>
          </details>
        ))}
        {walkthrough && (
          <button type="button" class="small" onClick={() => onWalkthrough(walkthrough)}>
            Play the win
          </button>
        )}
      </div>
    </>
  );
}
