// The directions that players know from other games, and their short forms.
import { foldName } from "../../common/text.ts";
import type { Exit } from "../room.ts";

const SHORT_FORMS = new Map([
  ["n", "north"],
  ["s", "south"],
  ["e", "east"],
  ["w", "west"],
  ["ne", "northeast"],
  ["nw", "northwest"],
  ["se", "southeast"],
  ["sw", "southwest"],
  ["u", "up"],
  ["d", "down"],
]);

export const DIRECTIONS = new Set([...SHORT_FORMS.values(), "in", "out"]);

/** Other words for a way. They give way to an exit that goes by that very word. */
export const WAY_SYNONYMS: ReadonlyMap<string, string> = new Map([
  ["inside", "in"],
  ["indoors", "in"],
  ["outside", "out"],
  ["outdoors", "out"],
  ["upstairs", "up"],
  ["downstairs", "down"],
]);

/** One spelling for `NE`, `north-east` and `northeast`. */
export function foldWay(way: string): string {
  const folded = foldName(way).replace(/^(north|south)[ -](east|west)$/, "$1$2");
  return SHORT_FORMS.get(folded) ?? folded;
}

export function isDirection(way: string): boolean {
  return DIRECTIONS.has(foldWay(way));
}

const OPPOSITE_PAIRS = [
  ["north", "south"],
  ["east", "west"],
  ["northeast", "southwest"],
  ["northwest", "southeast"],
  ["up", "down"],
  ["in", "out"],
  ["inside", "outside"],
  ["indoors", "outdoors"],
  ["upstairs", "downstairs"],
];

export function oppositeWay(way: string): string | undefined {
  const folded = foldWay(way);
  return OPPOSITE_PAIRS.find((pair) => pair.includes(folded))?.find((each) => each !== folded);
}

/** All the ways of an exit, including one that a program made with only `way`. */
export function waysOf({ way, ways }: Exit): readonly string[] {
  return ways ?? (way === undefined ? [] : [way]);
}

/** `target` is a room's key, or a way. */
export function goesTo(exit: Exit, target: string): boolean {
  return exit.to === target || waysOf(exit).some((way) => foldWay(way) === foldWay(target));
}
