// A draft's text beside its errors, verdict and map, all kept up to date as it is typed.
import { useEffect, useRef } from "preact/hooks";
import { type Draft, isDraftStored, titleDraft, writeDraft } from "../adventure/drafts.ts";
import { MapView } from "../adventure/map-view.tsx";
import { Heading } from "../parts/heading.tsx";
import { Panel } from "../parts/panel.tsx";
import { makeLink } from "../shell/link.ts";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { DraftBar } from "./draft-bar.tsx";
import { Editor, showPlace } from "./editor.tsx";
import { countProblems, ProblemList } from "./problem-list.tsx";
import { Verdict } from "./verdict.tsx";

const TYPING_MS = 250;
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

function download({ fileName, text }: Draft): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function Workshop({ draft }: { draft: Draft }) {
  const { id, text } = draft;
  const areaRef = useRef<HTMLTextAreaElement>(null);
  const reading = useJob("proofread", text, TYPING_MS);
  const title = reading.value?.title;
  const loadable = title === undefined ? undefined : text;
  const map = useJob("wholeMap", loadable);
  const verdict = useJob("verdict", loadable);
  useEffect(() => {
    if (title !== undefined) titleDraft(id, title);
  }, [id, title]);

  const problems = reading.latest?.problems;
  const keeping = isDraftStored(id)
    ? "is kept in this browser as you type"
    : "cannot be kept in this browser, so download it";
  return (
    <>
      <Heading title="Workshop" lead={`${draft.fileName} ${keeping}.`}>
        <a class="button primary" href={makeLink({ screen: "adventure", draft: id })}>
          Play it
        </a>
        <button type="button" onClick={() => download(draft)}>
          Download
        </button>
      </Heading>
      <div class="workshop">
        <div class="desk">
          <Editor
            text={text}
            problems={problems ?? []}
            areaRef={areaRef}
            onText={(next) => writeDraft(id, next)}
          />
          <DraftBar draft={draft} />
        </div>
        <div class="findings">
          <Panel
            title="Verdict"
            beside={
              <span class="aside" role="status">
                {problems && countProblems(problems)}
              </span>
            }
          >
            <WorkStatus work={reading} doing="Reading" />
            {reading.latest?.title !== undefined && <Verdict work={verdict} />}
            <ProblemList
              problems={problems ?? []}
              onShow={(problem) => areaRef.current && showPlace(areaRef.current, problem)}
            />
          </Panel>
          <MapView work={map} />
        </div>
      </div>
    </>
  );
}
