// The format of an exit, and what `back` adds to the room at its other end.
import { quoted } from "../../common/text.ts";
import type { Exit } from "../room.ts";
import { foldWay, isDirection, oppositeWay, waysOf } from "../rules/ways.ts";
import { condition } from "./condition-format.ts";
import type { LoadContext } from "./context.ts";
import type { Located } from "./reporter.ts";
import {
  defined,
  either,
  explained,
  listOf,
  recordOf,
  refined,
  type Shape,
  textOr,
} from "./shapes.ts";
import { isYesOrNo, itemName, nameOf, prose, roomName, yesOrNo } from "./text-shapes.ts";
import { child, entriesOf, type Node } from "./tree.ts";

/** An exit as written. `back` has the ways of the exit that returns, if there is to be one. */
export interface ExitDraft {
  readonly exit: Exit;
  readonly at: Located;
  readonly back?: { readonly ways: readonly string[]; readonly at: Located } | undefined;
}

const way = nameOf("way", ["north", "south", "east", "west", "up", "down", "in", "out"]);

const ways: Shape<string[]> = {
  schema: { ...listOf(way).schema, minItems: 1 },
  read(node, context, key) {
    if (node.kind !== "list" || node.items.length > 0) return listOf(way).read(node, context, key);
    return context.reporter.error(node, `${quoted(key)} needs at least one way, such as north.`);
  },
};

const door = refined(itemName, (item, at, context) => {
  const advice = 'Give it "is: closed", "is: open" or "is: locked".';
  const fault = `${quoted(item)} does not open, so it cannot be a door. ${advice}`;
  context.checkItem(item, at, ({ states }) => !states.includes("open") && fault);
  context.doors.add(item);
  return item;
});

function withWays(ways: readonly string[]): Pick<Exit, "way" | "ways"> {
  return ways.length > 0 ? { way: ways[0], ways } : {};
}

function opposites(
  ways: readonly string[],
  at: Node,
  { reporter }: LoadContext,
): string[] | undefined {
  const found = ways.flatMap((way) => oppositeWay(way) ?? []);
  const lacking = ways.find((way) => !oppositeWay(way));
  if (lacking === undefined) return found;
  return reporter.error(
    at,
    `${quoted(lacking)} has no opposite. Name the way back, as in "back: out".`,
  );
}

export const exit = defined<ExitDraft>("exit", () => {
  const keys = {
    to: explained(roomName, "The room that it leads to. Without one, it is always refused."),
    way: explained(ways, "A word for it, such as north or up."),
    back: explained(
      either(isYesOrNo, yesOrNo, ways),
      "Adds the exit that returns: its ways, or true for the opposite ones.",
    ),
    door: explained(door, "An item that must be open."),
    if: explained(condition, "It is open only while this holds."),
    else: explained(prose, "What the player is told while it is shut."),
    say: explained(prose, "Text to print on passing."),
    hidden: explained(yesOrNo, "Leaves it out of the list of exits while it is shut."),
  };
  const advise = (key: string) =>
    isDirection(key) ? `Write "- way: ${key}" and, under "way", "to:" with the room.` : undefined;
  const record = recordOf("an exit", keys, {
    oneOf: ["to", "way"],
    needs: { back: "to" },
    advise,
  });
  const long = refined(record, ({ way = [], back, ...rest }, at, context): ExitDraft => {
    if (entriesOf(at).length === 1 && way.length > 0) {
      context.reporter.warn(at, 'This exit has no "to" and no "else". Has it a dash too many?');
    }
    const backAt = child(at, "back") ?? at;
    const ways = back === true ? opposites(way, backAt, context) : back;
    return {
      exit: { ...rest, ...withWays(way) },
      at,
      back: ways ? { ways, at: backAt } : undefined,
    };
  });
  return textOr(
    refined(roomName, (to, at): ExitDraft => ({ exit: { to }, at })),
    long,
  );
});

/** What a player types to take the exit: its ways or, if it has none, its room. */
function commandsFor(exit: Exit): string[] {
  const folded = waysOf(exit).map(foldWay);
  return folded.length > 0 ? folded : [`to ${exit.to}`];
}

function warnOfShadowedWays(drafts: readonly ExitDraft[], { reporter }: LoadContext): void {
  const alwaysOpen = new Map<string, Located>();
  for (const { exit, at } of drafts) {
    for (const way of waysOf(exit)) {
      const first = alwaysOpen.get(foldWay(way));
      if (first && first !== at) {
        const cause = `The exit ${reporter.where(first)} also goes ${quoted(way)}, and is always open`;
        reporter.warn(at, `${cause}, so that way never leads here. Give one of them another way.`);
      } else if (exit.to && !exit.if && !exit.door) alwaysOpen.set(foldWay(way), at);
    }
  }
}

/** Room → its exits as written, and then those that `back` adds. */
export function withExitsBack(
  written: ReadonlyMap<string, readonly ExitDraft[]>,
  context: LoadContext,
): Map<string, ExitDraft[]> {
  const { reporter } = context;
  const rooms = new Map<string, { drafts: ExitDraft[]; taken: Map<string, Located> }>();
  for (const [room, drafts] of written) {
    warnOfShadowedWays(drafts, context);
    const taken = drafts.flatMap(({ exit, at }) =>
      [...commandsFor(exit), `to ${exit.to}`].map((command) => [command, at] as const),
    );
    rooms.set(room, { drafts: [...drafts], taken: new Map(taken) });
  }
  for (const [from, drafts] of written) {
    for (const { exit, back } of drafts) {
      const other = exit.to === undefined ? undefined : rooms.get(exit.to);
      if (!back || !other) continue;
      const added = { to: from, ...withWays(back.ways), ...(exit.door && { door: exit.door }) };
      const command = commandsFor(added).find((each) => other.taken.has(each));
      const clash = command === undefined ? undefined : other.taken.get(command);
      if (clash) {
        const cause = `${quoted(exit.to ?? "")} already has an exit ${command}, ${reporter.where(clash)}.`;
        reporter.error(back.at, `${cause} Remove that exit, or this "back".`);
      }
      for (const each of commandsFor(added)) other.taken.set(each, back.at);
      other.drafts.push({ exit: added, at: back.at });
    }
  }
  return new Map([...rooms].map(([room, { drafts }]) => [room, drafts]));
}
