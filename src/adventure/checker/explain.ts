// A report in words, for the terminal and the page alike.
import { counted, listed } from "../../common/text.ts";
import type { Report, SoftLock } from "./report.ts";

export interface Explanation {
  readonly headline: string;
  readonly sections: readonly { readonly heading: string; readonly lines: readonly string[] }[];
}

const MOST_NAMES = 8;

function someOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMES) return listed(names);
  return listed([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`]);
}

/** Joined so that the whole can be pasted into a game. */
const asOneLine = (commands: readonly string[]) => commands.join(". ");

function headline({ verdict, walkthrough, softLocks, stoppedBy }: Report): string {
  switch (verdict) {
    case "sound":
      return "Sound: it can be won, and no move leaves the player stuck.";
    case "soft-lock": {
      const moves = `${stoppedBy ? "at least " : ""}${counted(softLocks.length, "move")}`;
      return `Soft-lock: it can be won, but ${moves} can leave the player stuck.`;
    }
    case "unwinnable":
      return "Unwinnable: no way of playing wins.";
    case "unknown": {
      const doubt = walkthrough
        ? "it can be won, but a soft-lock is not ruled out"
        : "no win was found";
      const cause = stoppedBy
        ? `the ${stoppedBy} ran out`
        : "names collide so that a move can't be put into words";
      return `Unknown: ${doubt}, as ${cause}.`;
    }
  }
}

function softLockSection({ path, room, lost, cutOff, stuck, dark }: SoftLock) {
  const lines = [
    `To get there: ${asOneLine(path)}`,
    dark && "The player is then in the dark.",
    lost.length > 0 && `Lost for good: ${someOf(lost)}`,
    stuck.length > 0 && `Changed for good: ${someOf(stuck)}`,
    cutOff.length > 0 && `Cut off: ${someOf(cutOff)}`,
  ];
  return {
    heading: `Fatal: "${path.at(-1)}", at ${room}`,
    lines: lines.filter((line) => line !== false),
  };
}

export function explain(report: Report): Explanation {
  const { walkthrough, shortest, neverEntered, neverHad, shut, verdict, stoppedBy } = report;
  const length = counted(walkthrough?.length ?? 0, "action");
  const sections = [
    {
      heading: shortest ? `Shortest win, in ${length}` : `A win in ${length}, not proved shortest`,
      lines: walkthrough ? [asOneLine(walkthrough)] : [],
    },
    ...report.softLocks.map(softLockSection),
    { heading: "What stays shut", lines: shut.map(({ what, needs }) => `${what} needs: ${needs}`) },
    { heading: "Rooms that can never be entered", lines: neverEntered },
    { heading: "Items that can never be had", lines: neverHad },
    {
      heading: `The ${stoppedBy} ran out`,
      lines:
        stoppedBy && verdict !== "unknown"
          ? ["The verdict is proved, but there may be more to list."]
          : [],
    },
  ];
  return { headline: headline(report), sections: sections.filter(({ lines }) => lines.length > 0) };
}
