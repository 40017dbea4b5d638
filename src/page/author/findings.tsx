// What the loader and the checker found in a draft, in the words that the terminal uses. Each
// finding leads to its line, or to the game that shows it.
import type { Section } from "../../adventure/checker/report/explain.ts";
import type { Problem } from "../../adventure/load/problems.ts";
import { counted, listed } from "../../common/text.ts";
import type { Output } from "../work/jobs.ts";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";

const MAX_PROBLEMS_SHOWN = 50;

/** Past this, a long walkthrough or a run of fatal moves starts folded, to keep the map in view. */
const MAX_UNFOLDED_CHARACTERS = 400;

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
      {problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem, at) => (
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
      {problems.length > MAX_PROBLEMS_SHOWN && (
        <li class="aside">These are the first {MAX_PROBLEMS_SHOWN}.</li>
      )}
    </ul>
  );
}

/** Whether each section starts unfolded. */
function startsUnfolded(sections: readonly Section[]): boolean[] {
  let characters = 0;
  return sections.map(({ commands, notes }) => {
    const { length } = [...commands, ...notes].join();
    if (length > MAX_UNFOLDED_CHARACTERS) return false;
    characters += length;
    return characters <= MAX_UNFOLDED_CHARACTERS;
  });
}

/** A game that shows a finding. */
export interface Demonstration {
  readonly heading: string;
  readonly commands: readonly string[];
  /** Missing for a win. Its `line` is that of the outcome, exit or item behind the last command. */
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
          <b>{heading}</b> Show its line, and play to this move.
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

/** Verdict → the heading in the manual that says what to do about it. */
const ADVICE: Readonly<Record<string, string>> = {
  "soft-lock": "Keeping the player from getting stuck",
  unwinnable: "If it cannot be won",
};

interface VerdictProps {
  work: Work<Output<"verdict">>;
  onPlay: FindingProps["onPlay"];
  onHelp(heading: string): void;
  /** Missing if the budget can rise no further. */
  onSearchLonger: (() => void) | undefined;
}

export function Verdict({ work, onPlay, onHelp, onSearchLonger }: VerdictProps) {
  const isHalted = work.status === "stopped" || work.status === "failed";
  const found = isHalted ? undefined : work.latest;
  const isOpen = startsUnfolded(found?.sections ?? []);
  const advice = found && ADVICE[found.verdict];
  return (
    <>
      <WorkStatus work={work} doing="Checking" />
      <div class={work.value ? "verdict" : "verdict stale"} aria-busy={!work.value && !isHalted}>
        {found && <p class={`headline ${found.verdict}`}>{found.headline}</p>}
        {advice && (
          <button type="button" class="small" onClick={() => onHelp(advice)}>
            How to mend this
          </button>
        )}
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
