// What the loader and the checker found in a draft, in the words that the terminal uses. Each
// finding leads to its line, or to the game that shows it.
import type { Section } from "../../adventure/checker/report/explain.ts";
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

function unfolded(sections: readonly Section[]): boolean[] {
  let letters = 0;
  return sections.map(({ commands, notes }) => {
    const { length } = [...commands, ...notes].join();
    if (length > MOST_UNFOLDED_LETTERS) return false;
    letters += length;
    return letters <= MOST_UNFOLDED_LETTERS;
  });
}

/** A game that shows a finding. */
export interface Demonstration {
  readonly heading: string;
  readonly commands: readonly string[];
  /** Missing for a win. Its `line` is that of the rule behind the last command. */
  readonly softLock: { readonly line: number | null } | undefined;
}

interface FindingProps {
  finding: Section & Demonstration;
  isOpen: boolean | undefined;
  onPlay(demonstration: Demonstration): void;
}

function Finding({ finding, isOpen, onPlay }: FindingProps) {
  const { heading, commands, notes, softLock } = finding;
  return (
    <div class="finding">
      {softLock && (
        <button type="button" class="problem warning" onClick={() => onPlay(finding)}>
          <b>{heading}</b> Show its rule, and play to this move.
        </button>
      )}
      <details open={isOpen}>
        {softLock ? <summary class="aside">What goes wrong</summary> : <summary>{heading}</summary>}
        <ul>
          {commands.length > 0 && <li>{commands.join(". ")}</li>}
          {notes.map((note, at) => (
            <li key={at}>{note}</li>
          ))}
        </ul>
        {!softLock && commands.length > 0 && (
          <button type="button" class="small" onClick={() => onPlay(finding)}>
            Play the win
          </button>
        )}
      </details>
    </div>
  );
}

interface VerdictProps {
  work: Work<Output<"verdict">>;
  onPlay: FindingProps["onPlay"];
  /** Missing if the budget can rise no further. */
  onSearchLonger: (() => void) | undefined;
}

export function Verdict({ work, onPlay, onSearchLonger }: VerdictProps) {
  const isHalted = work.status === "stopped" || work.status === "failed";
  const found = isHalted ? undefined : work.latest;
  const isOpen = unfolded(found?.sections ?? []);
  return (
    <>
      <WorkStatus work={work} doing="Checking" />
      <div class={work.value ? "verdict" : "verdict stale"} aria-busy={!work.value && !isHalted}>
        {found && <p class={`headline ${found.verdict}`}>{found.headline}</p>}
        {work.status === "done" && found?.mayImprove && onSearchLonger && (
          <button type="button" class="small" onClick={onSearchLonger}>
            Search for longer
          </button>
        )}
        {found?.sections.map((finding, at) => (
          <Finding key={at} finding={finding} isOpen={isOpen[at]} onPlay={onPlay} />
        ))}
      </div>
    </>
  );
}
