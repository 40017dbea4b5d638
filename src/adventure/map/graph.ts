// A map as a graph of rooms and passages, and the shapes that a layout turns it into.
import type { Exit } from "../room.ts";
import { foldWay, WAY_SYNONYMS, waysOf } from "../rules/ways.ts";
import type { Point, Size } from "./geometry.ts";
import type { TextLine } from "./text.ts";

export interface MapRoom {
  readonly key: string;
  /** What the map calls it. Several rooms may share a name, as in a maze. */
  readonly name: string;
  /** `anywhere` is no room: it is where the jumps start that are tied to no room. */
  readonly role: "plain" | "start" | "current" | "unvisited" | "anywhere";
  /** Short remarks, such as "dark". */
  readonly notes: readonly string[];
  readonly items: readonly { readonly name: string; readonly fixed: boolean }[];
  /** The ways of each exit whose destination the player does not know. */
  readonly untaken?: readonly (readonly string[])[];
}

/** One way of getting from a room to another: an exit, or a jump, which is an outcome's `go`. */
export interface Passage {
  readonly from: string;
  readonly to: string;
  readonly kind: "open" | "gated" | "jump";
  /** An exit's ways, or what causes a jump. */
  readonly ways: readonly string[];
  /** The condition, in words. */
  readonly gate?: string;
  readonly door?: string;
}

export interface MapGraph {
  readonly title: string;
  /** The first is where the drawing starts. */
  readonly rooms: readonly MapRoom[];
  readonly passages: readonly Passage[];
  /** Lines to print under the map. */
  readonly footnotes: readonly string[];
  /**
   * For a map that grows: the passages of the whole world. They decide where the rooms go, so
   * that no room moves when another is found. They are never drawn.
   */
  readonly allPassages?: readonly Passage[];
}

/** One line on the map: every exit between two rooms, or every jump. */
export interface Link {
  /** If the link is one-way, it leads from the first to the second. */
  readonly ends: readonly [string, string];
  kind: Passage["kind"];
  readonly passages: Passage[];
}

/** A rectangle with text in it. Its point is its centre. */
export type Box = Point & Size & { readonly lines: readonly TextLine[] };

export interface PlacedLink {
  readonly link: Link;
  /** From the link's first end to its second. */
  readonly points: readonly Point[];
}

export interface Layout extends Size {
  readonly rooms: readonly (Box & { readonly room: MapRoom })[];
  readonly links: readonly PlacedLink[];
  /** Text at the ends of lines, such as "up". */
  readonly labels: readonly Box[];
}

/** An exit as a passage with no gate, or none if the exit leads nowhere. */
export function passagesOf(from: string, exit: Exit): Passage[] {
  const { to, door } = exit;
  return to === undefined ? [] : [{ from, to, kind: "open", ways: waysOf(exit), door }];
}

/** Passages that lead back into their own room make no link. */
export function linksOf(passages: readonly Passage[]): Link[] {
  const links = new Map<string, Link>();
  for (const passage of passages) {
    const { from, to, kind } = passage;
    if (from === to) continue;
    const pair = JSON.stringify([[from, to].sort(), kind === "jump"]);
    const link = links.get(pair) ?? { ends: [from, to], kind, passages: [] };
    if (kind === "gated") link.kind = kind;
    link.passages.push(passage);
    links.set(pair, link);
  }
  return [...links.values()];
}

/** One spelling for each direction: `NE` is `northeast`, and `upstairs` is `up`. */
export function standardWay(way: string): string {
  return WAY_SYNONYMS.get(foldWay(way)) ?? foldWay(way);
}

/** The step across the page that a way takes, if it is a point of the compass. */
export function compassStep(way: string): Point | undefined {
  const [word, vertical, horizontal] = /^(north|south)?(east|west)?$/.exec(foldWay(way)) ?? [];
  if (!word) return undefined;
  const sign = (part: string | undefined) => (part ? (/south|east/.test(part) ? 1 : -1) : 0);
  return { x: sign(horizontal), y: sign(vertical) };
}

/** The ways of the exits among `passages` that leave `room`. */
export function waysFrom(room: string, passages: readonly Passage[]): string[] {
  return passages.flatMap(({ from, kind, ways }) => (from === room && kind !== "jump" ? ways : []));
}

/**
 * The compass step by which a link leaves each of its ends. Of several, opposite ones are chosen.
 */
export function compassEnds({ ends, passages }: Link): (Point | undefined)[] {
  const [outward = [], back = []] = ends.map((room) =>
    waysFrom(room, passages).flatMap((way) => compassStep(way) ?? []),
  );
  const opposite = (a: Point) => back.find((b) => a.x + b.x === 0 && a.y + b.y === 0);
  const straight = outward.find(opposite);
  return straight ? [straight, opposite(straight)] : [outward[0], back[0]];
}
