// What the loader and the checker found in a draft, in the words that the terminal uses. Each
// finding leads to its line, or to the game that shows it.

import type { ListedMove, Section } from "../../adventure/checker/report/explain.ts";
import type { Problem } from "../../adventure/load/problems.ts";
import { counted, listed } from "../../common/text.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { WorkStatus } from "../work/work-status.tsx";
import type { Place } from "./editor/editor.tsx";
import type { Found } from "./jobs.ts";
import type { Findings } from "./use-findings.ts";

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
  isOutdated: boolean;
  onShow(problem: Problem): void;
}

function ProblemList({ problems, isOutdated, onShow }: ProblemListProps) {
  if (problems.length === 0) return null;
  return (
    <ul class={isOutdated ? "problems outdated" : "problems"}>
      {problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem, at) => (
        <li key={at}>
          <Button class={`problem ${problem.severity}`} onClick={() => onShow(problem)}>
            <b>
              {problem.severity === "error" ? "Error" : "Warning"} at line {problem.line}, column{" "}
              {problem.column}
            </b>{" "}
            {problem.message}
          </Button>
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
  return sections.map(({ commands, notes, moves = [] }) => {
    const { length } = [...commands, ...notes, ...moves.map(({ text }) => text)].join();
    if (length > MAX_UNFOLDED_CHARACTERS) return false;
    characters += length;
    return characters <= MAX_UNFOLDED_CHARACTERS;
  });
}

/** A game that shows a win or a fatal move. */
export type Demonstration = Pick<Section, "heading" | "commands" | "softLock">;

const demonstrationOf = ({ text, softLock }: ListedMove): Demonstration | undefined =>
  softLock && { heading: text, commands: softLock.path, softLock };

interface Ways {
  onPlay(demonstration: Demonstration): void;
  onShow(place: Place): void;
  onHelp(heading: string): void;
}

function Move({ move, onPlay, onShow }: Ways & { move: ListedMove }) {
  const [game, { text, line }] = [demonstrationOf(move), move];
  if (!game && !line) return <p>{text}</p>;
  const show = () => (game ? onPlay(game) : line && onShow({ line }));
  return (
    <Button class="problem warning" onClick={show}>
      {text}
    </Button>
  );
}

function Finding({ section, isOpen, ...ways }: Ways & { section: Section; isOpen?: boolean }) {
  const { heading, commands, notes, softLock, moves = [] } = section;
  const play = () => ways.onPlay(section);
  return (
    <div class="finding">
      {softLock && (
        <Button class="problem warning" onClick={play}>
          <b>{heading}</b> Show its line, and play to this move.
        </Button>
      )}
      <details open={isOpen}>
        {softLock ? <summary class="aside">What goes wrong</summary> : <summary>{heading}</summary>}
        <ol>
          {commands.map((command, at) => (
            <li key={at}>{command}</li>
          ))}
        </ol>
        {notes.map((note, at) => (
          <p key={at}>{note}</p>
        ))}
        {moves.map((move, at) => (
          <Move key={at} move={move} {...ways} />
        ))}
        {!softLock && commands.length > 0 && <Button onClick={play}>Play the win</Button>}
      </details>
    </div>
  );
}

/** Verdict → the heading in the manual that says what to do about it. */
const ADVICE: Readonly<Record<string, string>> = {
  "soft-lock": "Keeping the player from getting stuck",
  unwinnable: "If it cannot be won",
};

function Verdict({ found, onLonger, ...ways }: Ways & { found: Found; onLonger?: () => void }) {
  const isOpen = startsUnfolded(found.sections);
  const advice = ADVICE[found.verdict];
  return (
    <div class="verdict">
      <p class={`headline ${found.verdict}`}>{found.headline}</p>
      {advice && <Button onClick={() => ways.onHelp(advice)}>How to mend this</Button>}
      {found.mayImprove && onLonger && <Button onClick={onLonger}>Search for longer</Button>}
      {found.sections.map((section, at) => (
        <Finding key={at} section={section} isOpen={isOpen[at]} {...ways} />
      ))}
    </div>
  );
}

/**
 * While the answers for a new text are awaited, those for the last are hidden but keep their room.
 * Otherwise the map below would jump at every key.
 */
export function FindingsPanel({ findings, ...ways }: Ways & { findings: Findings }) {
  const { validation, check, found, searchLonger } = findings;
  const hadErrors = validation.latest !== undefined && validation.latest.title === undefined;
  const isAwaited = validation.status === "working" || check.status === "working";
  const shown = found ?? (isAwaited && !hadErrors ? check.latest : undefined);
  return (
    <Panel title={findings.hasErrors ? "Errors" : "Verdict"}>
      <WorkStatus work={validation} doing="Reading" />
      <WorkStatus work={check} doing="Checking" />
      {shown && (
        <div class={found ? undefined : "outdated"}>
          <Verdict found={shown} onLonger={searchLonger} {...ways} />
        </div>
      )}
      <ProblemList
        problems={validation.latest?.problems ?? []}
        isOutdated={!validation.value}
        onShow={ways.onShow}
      />
    </Panel>
  );
}

interface NoteProps {
  /** The finding whose commands are being played. */
  finding: Demonstration;
  found: Found | undefined;
  onLine(line: number): void;
  onClose(): void;
}

/** Says whose game is showing, when it is not the author's own. */
export function DemonstrationNote({ finding, found, onLine, onClose }: NoteProps) {
  const commands = finding.commands.join();
  const current = found?.sections
    .flatMap((section) => [section, ...(section.moves ?? []).map(demonstrationOf)])
    .find((each) => each?.commands.join() === commands);
  const isSound = found?.verdict === "sound";
  const earlier =
    finding.softLock && isSound
      ? "Mended: the world is now sound."
      : "These commands were found in an earlier text.";
  const line = current?.softLock?.line;
  return (
    <div class={isSound || !finding.softLock ? "headline row sound" : "headline row"}>
      <b>{current?.heading ?? earlier}</b>
      {line && <Button onClick={() => onLine(line)}>Show its line</Button>}
      <Button onClick={onClose}>Back to my game</Button>
    </div>
  );
}
