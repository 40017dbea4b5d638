// The text on a map, and how it is fitted into boxes without a browser to measure it.
import type { Size } from "./geometry.ts";
import type { MapGraph, MapRoom } from "./graph.ts";

export type TextStyle = "title" | "name" | "note" | "item" | "scenery" | "way" | "gate" | "cause";

export interface TextLine {
  readonly text: string;
  readonly style: TextStyle;
}

export const FONT_SIZES: Readonly<Record<TextStyle, number>> = {
  title: 20,
  name: 14,
  note: 11,
  item: 12,
  scenery: 12,
  way: 11,
  gate: 11,
  cause: 11,
};

/** Bold text is this many times as wide. */
export const BOLD_WIDTH = 1.12;

export const lineHeight = ({ style }: TextLine) => Math.round(FONT_SIZES[style] * 1.35);

/** In ems, and on the generous side for common sans-serif fonts. */
function characterWidth(character: string): number {
  if (/\p{M}/u.test(character)) return 0;
  if (/[ .,:;'!()ijlftr]/.test(character)) return 0.36;
  if (/[mwMW@%\u1100-\u{10ffff}]/u.test(character)) return 1;
  return /\p{Lu}/u.test(character) ? 0.74 : 0.62;
}

function ems(text: string): number {
  return [...text].reduce((sum, character) => sum + characterWidth(character), 0);
}

export function measure(lines: readonly TextLine[]): Size {
  const widthOf = ({ text, style }: TextLine) =>
    ems(text) * FONT_SIZES[style] * (style === "name" || style === "title" ? BOLD_WIDTH : 1);
  return {
    width: Math.ceil(Math.max(0, ...lines.map(widthOf))),
    height: lines.reduce((sum, line) => sum + lineHeight(line), 0),
  };
}

/** Breaks `text` into lines at most `widest` ems long. Past `most` lines, it ends in "…". */
export function wrap(text: string, style: TextStyle, widest = 14, most = 5): TextLine[] {
  const lines: string[] = [];
  let line = "";
  for (const character of text) {
    if (ems(line + character) > widest && character !== " ") {
      const space = line.lastIndexOf(" ");
      const cut = space > 1 ? space : line.length;
      if (lines.length === most - 1) return asLines([...lines, `${line.slice(0, cut)}…`], style);
      lines.push(line.slice(0, cut));
      line = line.slice(cut + 1);
    }
    line += character;
  }
  return asLines(line ? [...lines, line] : lines, style);
}

function asLines(texts: string[], style: TextStyle): TextLine[] {
  return texts.map((text) => ({ text, style }));
}

/** The first `most` of `values` as lines, and a count of the rest. */
function firstFew<T>(
  values: readonly T[],
  most: number,
  show: (value: T) => TextLine[],
): TextLine[] {
  if (values.length <= most) return values.flatMap(show);
  const rest: TextLine = { text: `and ${values.length - most + 1} more`, style: "note" };
  return [...values.slice(0, most - 1).flatMap(show), rest];
}

/** At most a few captions, with none repeated. */
function distinct(captions: TextLine[][]): TextLine[] {
  const byText = new Map(captions.map((lines) => [JSON.stringify(lines), lines]));
  return firstFew([...byText.values()], 6, (lines) => lines);
}

export function roomCaption({ name, notes, items }: MapRoom): TextLine[] {
  return [
    ...wrap(name, "name", 12, 10),
    ...wrap(notes.join(" · "), "note"),
    ...firstFew(items, 12, (item) => wrap(item.name, item.fixed ? "scenery" : "item")),
  ];
}

/** The gates and jumps that leave a room. There is no space to write them on their lines. */
export function exitNotes({ key }: MapRoom, { passages }: MapGraph): TextLine[] {
  const leaving = passages.filter(({ from }) => from === key);
  return distinct(
    leaving
      .map(({ to, kind, ways, gate }) => {
        const condition = gate === undefined ? "" : ` if ${gate}`;
        if (kind === "jump") return wrap(`${ways[0]} → ${to}${condition}`, "cause", 12);
        const alike = leaving.filter((other) => other.kind !== "jump" && other.gate === gate);
        const exits = alike.map((other) => other.ways[0] ?? `to ${other.to}`);
        return condition ? wrap(`${exits.join(", ")}${condition}`, "gate", 12) : [];
      })
      .filter((lines) => lines.length > 0),
  );
}
