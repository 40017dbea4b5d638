// A draft's text beside its errors, verdict, map and game, all kept up to date as it is typed.
import { useEffect, useMemo, useState } from "preact/hooks";
import { loadWorld, readWorld } from "../../adventure/load/load.ts";
import { exportedPage } from "../../adventure/play/exported-page.ts";
import { type Draft, isDraftStored, titleDraft, writeDraft } from "../adventure/drafts.ts";
import { MapView } from "../adventure/map-view.tsx";
import { download, slug } from "../parts/download.ts";
import { Heading } from "../parts/heading.tsx";
import { notify } from "../shell/notices.tsx";
import { useMedia } from "../shell/theme.tsx";
import { DraftsDialog } from "./drafts-dialog.tsx";
import { Editor, type Place } from "./editor/editor.tsx";
import {
  countProblems,
  type Demonstration,
  DemonstrationNote,
  FindingsPanel,
} from "./findings.tsx";
import { Help, type HelpRequest } from "./help.tsx";
import { Playtest, useCommands } from "./playtest.tsx";
import { focusTab, Tabs, tabPanel } from "./tabs.tsx";
import { useFindings } from "./use-findings.ts";

const TABS = ["Text", "Check", "Play", "Help"] as const;
type Tab = (typeof TABS)[number];

/** A step of the tutorial stays in view when its draft is opened. */
let lastTab: Tab = "Text";

/** On a wide screen the text is always in view. On a narrow one it is a tab like the others. */
function useTabs() {
  const isWide = useMedia("(width >= 56rem)");
  const [chosen, choose] = useState<Tab>(isWide && lastTab === "Help" ? "Help" : "Text");
  lastTab = chosen;
  const tab = isWide && chosen === "Text" ? "Check" : chosen;
  return { isWide, tab, names: TABS.filter((name) => !isWide || name !== "Text"), choose };
}

/** What an author should know of a world before sending it to anyone, by its verdict. */
const BEFORE_SENDING = {
  sound: "Send it to anyone: it is the whole game.",
  "soft-lock": "But a player can get stuck in it: see Check.",
  unwinnable: "But nobody can win it yet: see Check.",
  unknown: "But it has not been checked to the end: see Check.",
};

/** The text of dist/one-world.html, which the build puts in this page. */
const playerPage = (): string => JSON.parse(document.getElementById("player")?.textContent ?? "");

function howItIsKept(id: string, isRemoved: boolean): { lead: string; isKept?: true } {
  if (isRemoved) return { lead: "was removed in another tab. Any change will keep it again" };
  if (isDraftStored(id)) return { lead: "is kept in this browser as you type", isKept: true };
  return { lead: "cannot be kept in this browser, so download it from Drafts" };
}

export function Workshop({ draft, isRemoved }: { draft: Draft; isRemoved: boolean }) {
  const { id, text } = draft;
  const { isWide, tab, names, choose } = useTabs();
  const findings = useFindings(text);
  const { validation, title, hasErrors, found, map, lastLoadable } = findings;
  useEffect(() => {
    if (title !== undefined && !isRemoved) titleDraft(id, title);
  }, [id, title, isRemoved]);
  const [commands, setCommands] = useCommands(id);
  // A finding's game stands in for the author's own until it is closed.
  const [demo, setDemo] = useState<{ finding: Demonstration; commands: readonly string[] }>();
  const played = tab === "Play" ? lastLoadable : undefined;
  const world = useMemo(() => (played === undefined ? undefined : loadWorld(played)), [played]);

  const [place, setPlace] = useState<Place>();
  const goTo = ({ line, column }: Place) => {
    if (!isWide) choose("Text");
    setPlace({ line, column });
  };
  const goToLine = (line: number) => goTo({ line });
  const goToRoom = (key: string) => {
    const drawn = loadWorld(text);
    const room = drawn.map.rooms.find(({ name }) => name === key);
    goToLine((room && drawn.lines.of(room)) ?? 1);
  };
  const demonstrate = (finding: Demonstration) => {
    setDemo({ finding, commands: finding.commands });
    choose("Play");
    if (finding.softLock?.line && isWide) goToLine(finding.softLock.line);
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
      const fileName = `${slug(world.title)}.html`;
      download(fileName, exportedPage(playerPage(), world, text), "text/html");
      notify(`${fileName} is in your downloads. ${BEFORE_SENDING[found?.verdict ?? "unknown"]}`);
    } else {
      choose("Check");
      notify("A world with errors can't be played. Mend them first.");
    }
  };

  const problems = validation.value?.problems;
  const verdict = hasErrors ? undefined : (found?.verdict ?? "unchecked");
  const summary = [verdict, countProblems(problems ?? [])].filter(Boolean).join(", ");
  const badge = <small class={verdict ?? "error"}>{summary}</small>;
  const tabs = (
    <Tabs<Tab> names={names} current={tab} badges={{ Check: badge }} onChoose={choose} />
  );
  const { lead, isKept } = howItIsKept(id, isRemoved);
  return (
    <div class={isKept ? "workshop" : "workshop unstored"}>
      <Heading title="Workshop" lead={`${draft.name} ${lead}.`}>
        <DraftsDialog draft={draft} />
        <button type="button" class="small primary" onClick={giveAway}>
          Give it away
        </button>
      </Heading>
      {!isWide && tabs}
      <div class="text-pane" {...(isWide ? {} : tabPanel("Text", tab))}>
        <Editor
          id={id}
          text={text}
          problems={problems}
          place={place}
          onText={(next) => writeDraft(id, next)}
        />
      </div>
      {isWide && tabs}
      <p class="unseen" role="status">
        {verdict !== "unchecked" && summary}
      </p>
      <div class="pane" {...tabPanel("Check", tab)}>
        <FindingsPanel findings={findings} onShow={goTo} onPlay={demonstrate} onHelp={showHelp} />
        <div class="whole-map">
          <MapView work={map} onRoom={map.value ? goToRoom : undefined} />
          {map.latest && !map.value && <p class="headline">This is the map of an earlier text.</p>}
        </div>
      </div>
      <div class="pane" {...tabPanel("Play", tab)}>
        {hasErrors && (
          <p class="headline error">
            The text has errors. {world ? "This is the last version without any." : "See Check."}
          </p>
        )}
        {demo && (
          <DemonstrationNote
            finding={demo.finding}
            found={found}
            onLine={goToLine}
            onClose={() => setDemo(undefined)}
          />
        )}
        {world && (
          <Playtest
            world={world}
            commands={demo?.commands ?? commands}
            onCommands={demo ? (next) => setDemo({ ...demo, commands: next }) : setCommands}
            onLine={played === text ? goToLine : undefined}
          />
        )}
      </div>
      <div class="pane" {...tabPanel("Help", tab)}>
        <Help request={helpRequest} />
      </div>
    </div>
  );
}
