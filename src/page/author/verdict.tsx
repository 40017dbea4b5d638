// What the checker found in a draft, in the words that the terminal uses.
import type { Output } from "../work/jobs.ts";
import type { Work } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";

/** A longer list, such as a long walkthrough, starts folded away so that the map stays in view. */
const MOST_UNFOLDED_LETTERS = 400;

export function Verdict({ work }: { work: Work<Output<"verdict">> }) {
  const isHalted = work.status === "stopped" || work.status === "failed";
  const found = isHalted ? undefined : work.latest;
  return (
    <>
      <WorkStatus work={work} doing="Checking" />
      <div class={work.value ? "verdict" : "verdict stale"} aria-busy={!work.value && !isHalted}>
        <div role="status">
          {found && <p class={`headline ${found.verdict}`}>{found.headline}</p>}
        </div>
        {found?.sections.map(({ heading, lines }, at) => (
          <details key={at} open={lines.join().length <= MOST_UNFOLDED_LETTERS}>
            <summary>{heading}</summary>
            <ul>
              {lines.map((line, place) => (
                <li key={place}>{line}</li>
              ))}
            </ul>
          </details>
        ))}
      </div>
    </>
  );
}
