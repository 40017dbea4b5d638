// What a map shows, apart from how it is drawn: rooms, and the links between them.

/** The most that one map draws. Past these it is slow to lay out, and too dense to read. */
export const MAX_CHART_ROOMS = 300;
export const MAX_CHART_LINKS = 600;
/** The length of all links together, in rows of rooms. */
export const MAX_CHART_LENGTH = 6_000;

export interface ChartRoom {
  readonly name: string;
  /** `anywhere` is no room: it is where the jumps of a carried item start. */
  readonly role: "plain" | "start" | "current" | "unvisited" | "anywhere";
  /** Short remarks, such as "dark". */
  readonly notes: readonly string[];
  readonly items: readonly { readonly name: string; readonly fixed: boolean }[];
}

/** One way of getting from a room to another. */
export interface Passage {
  readonly from: string;
  readonly to: string;
  readonly kind: "open" | "gated" | "jump";
  /** An exit's `way`, or what causes a jump. */
  readonly way?: string;
  /** The condition, in words. */
  readonly gate?: string;
}

export interface Chart {
  readonly title: string;
  /** The first is where the drawing starts. */
  readonly rooms: readonly ChartRoom[];
  readonly passages: readonly Passage[];
  /** Lines to print under the map. */
  readonly footnotes: readonly string[];
}

/** One line on the map: every exit between two rooms, or every jump. */
export interface Link {
  readonly ends: readonly [string, string];
  readonly kind: Passage["kind"];
  readonly passages: readonly Passage[];
}

export function linksOf({ passages }: Chart): Link[] {
  const links = new Map<
    string,
    { ends: [string, string]; kind: Link["kind"]; passages: Passage[] }
  >();
  for (const passage of passages) {
    const { from, to, kind } = passage;
    const key = JSON.stringify([[from, to].sort(), kind === "jump"]);
    const link = links.get(key) ?? { ends: [from, to], kind, passages: [] };
    if (kind === "gated") link.kind = kind;
    link.passages.push(passage);
    links.set(key, link);
  }
  return [...links.values()];
}
