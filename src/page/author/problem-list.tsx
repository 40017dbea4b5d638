// A draft's errors and warnings. Each leads to its place in the text.
import type { Problem } from "../../adventure/load/problems.ts";
import { counted, listed } from "../../common/text.ts";

const MOST_SHOWN = 50;

/** `2 errors and 1 warning.` */
export function countProblems(problems: readonly Problem[]): string {
  const counts = (["error", "warning"] as const).flatMap((kind) => {
    const { length } = problems.filter(({ severity }) => severity === kind);
    return length > 0 ? counted(length, kind) : [];
  });
  return `${listed(counts) || "No errors"}.`;
}

export function ProblemList({
  problems,
  onShow,
}: {
  problems: readonly Problem[];
  onShow(problem: Problem): void;
}) {
  if (problems.length === 0) return null;
  return (
    <ul class="problems">
      {problems.slice(0, MOST_SHOWN).map((problem, at) => (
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
      {problems.length > MOST_SHOWN && <li class="aside">These are the first {MOST_SHOWN}.</li>}
    </ul>
  );
}
