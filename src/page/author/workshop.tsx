// A draft's text beside its errors, verdict, map and game, all kept up to date as it is typed.
import type { EditorView } from "@codemirror/view";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { DEFAULT_BUDGET, MAX_BUDGET } from "../../adventure/checker/budget.ts";
import { loadWorld, readWorld } from "../../adventure/load/load.ts";
import {
  type Draft,
  draftCommandsKey,
  isDraftStored,
  titleDraft,
  writeDraft,
} from "../adventure/drafts.ts";
import { MapView } from "../adventure/map-view.tsx";
import { Heading } from "../parts/heading.tsx";
import { Panel } from "../parts/panel.tsx";
import { notify } from "../shell/notices.tsx";
import { forget, keep, recall } from "../shell/storage.ts";
import { useJob } from "../work/use-job.ts";
import { WorkStatus } from "../work/work-status.tsx";
import { downloadPage, downloadText } from "./download.ts";
import { DraftsDialog } from "./drafts-dialog.tsx";
import { Editor, type Place, showPlace } from "./editor/editor.tsx";
import { countProblems, type Demonstration, ProblemList, Verdict } from "./findings.tsx";
import { Help, type HelpRequest } from "./help.tsx";
import { DemonstrationNote, Playtest } from "./playtest.tsx";
import { focusTab, Tabs, tabPanel } from "./tabs.tsx";

const TYPING_MS = 150;

const TABS = ["Text", "Check", "Play", "Help"] as const;
type Tab = (typeof TABS)[number];

/** A step of the tutorial stays in view when its draft is opened. */
let lastTab: Tab = "Text";

/** On a wide screen the text is always in view. On a narrow one it is a tab like the others. */
function useTabs() {
  const media = useMemo(() => matchMedia("(width >= 56rem)"), []);
  const [isWide, setWide] = useState(media.matches);
  const [chosen, choose] = useState<Tab>(isWide && lastTab === "Help" ? "Help" : "Text");
  useEffect(() => {
    media.onchange = () => setWide(media.matches);
    return () => {
      media.onchange = null;
    };
  }, []);
  lastTab = chosen;
  const tab = isWide && chosen === "Text" ? "Check" : chosen;
  return { isWide, tab, names: TABS.filter((name) => !isWide || name !== "Text"), choose };
}

/** The loader's and the checker's answers for the text as it now is. */
function useFindings({ id, text }: Draft) {
  const validation = useJob("validate", text, TYPING_MS);
  const title = validation.value?.title;
  // The text if it has no errors, which is when the loader gives its title.
  const loadable = title === undefined ? undefined : text;
  // A longer search is asked for one version of the text, so that typing stays quick.
  const [longer, setLonger] = useState<{ text: string; budget: number }>();
  const budget = longer?.text === text ? longer.budget : undefined;
  const verdict = useJob("verdict", loadable === undefined ? undefined : { text, budget });
  const map = useJob("wholeMap", loadable);
  const searchLonger = () =>
    setLonger({ text, budget: Math.min((budget ?? DEFAULT_BUDGET) * 10, MAX_BUDGET) });

  // Play goes on in the last text that loaded, while the author is halfway through a line.
  const lastLoadable = useRef(loadable);
  lastLoadable.current = loadable ?? lastLoadable.current;
  useEffect(() => {
    if (title !== undefined) titleDraft(id, title);
  }, [id, title]);
  return {
    validation,
    verdict,
    map,
    searchLonger: budget === MAX_BUDGET ? undefined : searchLonger,
    lastLoadable: lastLoadable.current,
    hasErrors: validation.latest !== undefined && validation.latest.title === undefined,
  };
}

/** The playtest's commands. A game that has ended is not kept, so the next visit starts afresh. */
function useCommands(id: string) {
  const key = draftCommandsKey(id);
  const [commands, setCommands] = useState<readonly string[]>(() => recall(key)?.split("\n") ?? []);
  const change = (next: readonly string[], hasEnded: boolean) => {
    setCommands(next);
    if (hasEnded || next.length === 0) forget(key);
    else keep(key, next.join("\n"));
  };
  return [commands, change] as const;
}

export function Workshop({ draft }: { draft: Draft }) {
  const { id, text } = draft;
  const viewRef = useRef<EditorView>(null);
  const { isWide, tab, names, choose } = useTabs();
  const { validation, verdict, map, searchLonger, lastLoadable, hasErrors } = useFindings(draft);
  const [commands, setCommands] = useCommands(id);
  // A finding's game stands in for the author's own until it is closed.
  const [demo, setDemo] = useState<Demonstration>();
  const played = tab === "Play" ? lastLoadable : undefined;
  const world = useMemo(() => (played === undefined ? undefined : loadWorld(played)), [played]);

  // On a narrow screen the text can take the cursor only once its tab is showing.
  const [place, setPlace] = useState<Place>();
  useLayoutEffect(() => {
    if (!place || !viewRef.current) return;
    showPlace(viewRef.current, place);
    viewRef.current.focus();
  }, [place]);
  const goTo = ({ line, column }: Place) => {
    if (!isWide) choose("Text");
    setPlace({ line, column });
  };
  const goToRoom = (key: string) => {
    const drawn = loadWorld(lastLoadable ?? "");
    const room = drawn.map.rooms.find(({ name }) => name === key);
    goTo({ line: (room && drawn.lines.of(room)) ?? 1 });
  };
  const demonstrate = (shown: Demonstration) => {
    setDemo(shown);
    choose("Play");
    if (shown.softLock?.line && isWide) goTo({ line: shown.softLock.line });
    else focusTab("Play");
  };
  const [helpRequest, setHelpRequest] = useState<HelpRequest>();
  const showHelp = (heading: string) => {
    choose("Help");
    setHelpRequest({ heading });
  };
  const giveAway = () => {
    const { world } = readWorld(text);
    if (world) {
      const remark =
        verdict.value?.verdict === "unwinnable"
          ? "But nobody can win it yet: see Check."
          : "Send it to anyone: it is the whole game.";
      notify(`${downloadPage(world, text)} is in your downloads. ${remark}`);
    } else {
      choose("Check");
      notify("A world with errors can't be played. Mend them first.");
    }
  };

  const problems = validation.latest?.problems ?? [];
  const verdictName = hasErrors ? undefined : verdict.latest?.verdict;
  const summary = [verdictName, countProblems(problems)].filter(Boolean).join(", ");
  const badge = <small class={hasErrors ? "error" : verdictName}>{summary}</small>;
  const tabs = (
    <Tabs<Tab> names={names} current={tab} badges={{ Check: badge }} onChoose={choose} />
  );
  const isStored = isDraftStored(id);
  const keeping = isStored
    ? "is kept in this browser as you type"
    : "cannot be kept in this browser, so download it from Drafts";
  return (
    <div class={isStored ? "workshop" : "workshop unstored"}>
      <Heading title="Workshop" lead={`${draft.name} ${keeping}.`}>
        <DraftsDialog draft={draft} onDownload={() => downloadText(draft)} />
        <button type="button" class="small primary" onClick={giveAway}>
          Give it away
        </button>
      </Heading>
      {!isWide && tabs}
      <div class="text-pane" {...(isWide ? {} : tabPanel("Text", tab))}>
        <Editor
          id={id}
          text={text}
          problems={validation.value?.problems}
          viewRef={viewRef}
          onText={(next) => writeDraft(id, next)}
        />
      </div>
      {isWide && tabs}
      <p class="unseen" role="status">
        {summary}
      </p>
      <div class="pane" {...tabPanel("Check", tab)}>
        <Panel title={hasErrors ? "Errors" : "Verdict"}>
          <WorkStatus work={validation} doing="Reading" />
          {!hasErrors && (
            <Verdict
              work={verdict}
              onPlay={demonstrate}
              onHelp={showHelp}
              onSearchLonger={searchLonger}
            />
          )}
          <ProblemList problems={problems} onShow={goTo} />
        </Panel>
        <MapView work={map} onRoom={goToRoom} />
      </div>
      <div class="pane" {...tabPanel("Play", tab)}>
        {hasErrors && (
          <p class="headline error">
            The text has errors. {world ? "This is the last version without any." : "See Check."}
          </p>
        )}
        {demo && (
          <DemonstrationNote
            demo={demo}
            isSound={verdictName === "sound"}
            onLine={(line) => goTo({ line })}
            onClose={() => setDemo(undefined)}
          />
        )}
        {world && (
          <Playtest
            world={world}
            commands={demo?.commands ?? commands}
            onCommands={demo ? (next) => setDemo({ ...demo, commands: next }) : setCommands}
          />
        )}
      </div>
      <div class="pane" {...tabPanel("Help", tab)}>
        <Help request={helpRequest} />
      </div>
    </div>
  );
}
