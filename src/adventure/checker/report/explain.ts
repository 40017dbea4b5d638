// A report in words, for the terminal and the page alike.
import { counted, listed } from "../../../common/text.ts";
import type { Finding, Report, SoftLock } from "./report.ts";

export interface Section {
  readonly heading: string;
  /** Commands to type, if the section has any. Joined by ". ", they can be pasted into a game. */
  readonly commands: readonly string[];
  readonly notes: readonly string[];
  /** For a finding, the soft-lock that `commands` lead to. */
  readonly softLock?: SoftLock;
  /** Listed after the notes: a finding's other fatal moves, or the moves not proved harmless. */
  readonly moves?: readonly ListedMove[];
}

export interface ListedMove {
  readonly text: string;
  readonly line: number | null;
  readonly softLock?: SoftLock;
}

interface Explanation {
  readonly headline: string;
  readonly sections: readonly Section[];
}

const MAX_NAMES = 8;

export function someOf(names: readonly string[]): string {
  if (names.length <= MAX_NAMES) return listed(names);
  return listed([...names.slice(0, MAX_NAMES - 1), `${names.length - MAX_NAMES + 1} more`]);
}

function headline({
  verdict,
  walkthrough,
  softLocks,
  stoppedBy,
  deadlines,
  unwise,
}: Report): string {
  switch (verdict) {
    case "sound": {
      const time = deadlines.length > 0 ? ", given time enough" : "";
      const marked = unwise > 0 ? `, apart from ${counted(unwise, "outcome")} marked unwise` : "";
      return `Sound${time}: it can be won, and no move leaves the player stuck${marked}.`;
    }
    case "soft-lock": {
      const moves = `${stoppedBy ? "at least " : ""}${counted(softLocks.length, "move")}`;
      return `Soft-lock: it can be won, but ${moves} can leave the player stuck.`;
    }
    case "unwinnable":
      return "Unwinnable: no way of playing wins.";
    case "unknown":
      return walkthrough
        ? "Unknown: it can be won, but a soft-lock is not ruled out."
        : "Unknown: there is no win to show, and none is ruled out.";
  }
}

const placeOf = ({ room, line }: Pick<SoftLock, "room" | "line">) =>
  `at ${room}${line ? ` (line ${line})` : ""}`;

function findingSection({ cause, mend, softLocks }: Finding, report: Report): Section[] {
  const [first, ...others] = softLocks.flatMap((at) => report.softLocks[at] ?? []);
  if (!first) return [];
  const { path, lost, cutOff, stuck, dark } = first;
  const notes = [
    `The fatal move is "${path.at(-1)}", ${placeOf(first)}.`,
    dark && "The player is then in the dark.",
    lost.length > 0 && `Lost for good: ${someOf(lost)}`,
    stuck.length > 0 && `Changed for good: ${someOf(stuck)}`,
    cutOff.length > 0 && `Cut off: ${someOf(cutOff)}`,
    `To mend it: ${mend}`,
  ];
  const moves = others.map((softLock) => ({
    text: `Also "${softLock.path.at(-1)}", ${placeOf(softLock)}`,
    line: softLock.line,
    softLock,
  }));
  return [
    {
      heading: cause,
      commands: path,
      notes: notes.filter((each) => each !== false),
      softLock: first,
      moves,
    },
  ];
}

export function explain(report: Report): Explanation {
  const { walkthrough, shortest, shut, verdict, stoppedBy, reason, deadlines, unwise } = report;
  const list = (heading: string, notes: readonly string[]): Section => ({
    heading,
    commands: [],
    notes,
  });
  const length = counted(walkthrough?.length ?? 0, "action");
  const win = deadlines.length + unwise > 0 ? "careful win" : "win";
  const isCutShort = stoppedBy && verdict !== "unknown";
  const sections: Section[] = [
    list("Why", reason ? [reason] : []),
    {
      heading: shortest
        ? `Shortest ${win}, in ${length}`
        : `A win in ${length}, not proved shortest`,
      commands: walkthrough ?? [],
      notes: (walkthrough ? deadlines : []).map(
        ({ name, turns, used }) => `It uses ${used} of the ${counted(turns, "turn")} of ${name}.`,
      ),
    },
    ...report.findings.flatMap((finding) => findingSection(finding, report)),
    {
      ...list("Moves that are not proved harmless", []),
      moves: report.openMoves.map((move) => ({
        text: `"${move.command}", ${placeOf(move)}`,
        line: move.line,
      })),
    },
    list(
      "What stands in the way",
      shut.map(({ what, needs }) => `${what} needs: ${needs}`),
    ),
    list("Rooms that can never be entered", report.neverEntered),
    list("Items that can never be had", report.neverHad),
    list(
      `The ${stoppedBy} ran out`,
      isCutShort ? ["The verdict is proved, but there may be more to list."] : [],
    ),
  ];
  return {
    headline: headline(report),
    sections: sections.filter(
      ({ commands, notes, moves = [] }) => commands.length + notes.length + moves.length > 0,
    ),
  };
}
