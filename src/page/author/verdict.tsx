// What the checker found in a draft, in the words that the terminal uses.
import type { Section } from "../../adventure/checker/report/explain.ts";
import type { Output } from "../work/jobs.ts";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";

/** Past this, a long walkthrough or a run of fatal moves starts folded, to keep the map in view. */
const MOST_UNFOLDED_LETTERS = 400;

function unfolded(sections: readonly Section[]): boolean[] {
  let letters = 0;
  return sections.map(({ commands, notes }) => {
    const { length } = [...commands, ...notes].join();
    if (length > MOST_UNFOLDED_LETTERS) return false;
    letters += length;
    return letters <= MOST_UNFOLDED_LETTERS;
  });
}

export function Verdict({ work }: { work: Work<Output<"verdict">> }) {
  const isHalted = work.status === "stopped" || work.status === "failed";
  const found = isHalted ? undefined : work.latest;
  const isOpen = unfolded(found?.sections ?? []);
  return (
    <>
      <WorkStatus work={work} doing="Checking" />
      <div class={work.value ? "verdict" : "verdict stale"} aria-busy={!work.value && !isHalted}>
        <div role="status">
          {found && <p class={`headline ${found.verdict}`}>{found.headline}</p>}
        </div>
        {found?.sections.map(({ heading, commands, notes }, at) => (
          <details key={at} open={isOpen[at]}>
            <summary>{heading}</summary>
            <ul>
              {commands.length > 0 && <li>{commands.join(". ")}</li>}
              {notes.map((line, place) => (
                <li key={place}>{line}</li>
              ))}
            </ul>
          </details>
        ))}
      </div>
    </>
  );
}
