// Tables with bars, fitted to the window.

import { alignRight, fitLeft, widest } from "./fit.ts";
import { columns, paint, print, type Style } from "./output.ts";

const WIDEST_BAR = 40;
/** Labels are cut to this, at the least, before a table is split. */
const NARROWEST_LABEL = 11;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

export interface Line {
  label: string;
  cells: string[];
  /** The bar's length, from 0 to 1. */
  bar?: number;
  colour?: Style | undefined;
  bold?: boolean;
}

function drawBar(length: number, space: number): string {
  const eighths = Math.round(length * space * 8);
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths % 8];
}

const widthWithGaps = (widths: number[], gap: number) =>
  widths.reduce((all, width) => all + width + gap, 0);

/** Prints lines under the first, which is the heading. Columns that do not fit follow below. */
export function printTable(lines: Line[]): void {
  const space = columns() - 1;
  const fullLabel = widest(lines.map(({ label }) => label));
  const leastLabel = Math.min(fullLabel, NARROWEST_LABEL);
  const widths = (lines[0]?.cells ?? []).map((_, at) =>
    widest(lines.map(({ cells }) => cells[at] ?? "")),
  );
  while (widths.length > 1 && leastLabel + widthWithGaps(widths, 1) > space) widths.pop();
  const gap = fullLabel + widthWithGaps(widths, 2) <= space ? 2 : 1;
  const labelWidth = Math.max(Math.min(fullLabel, space - widthWithGaps(widths, gap)), leastLabel);
  const barSpace = Math.max(
    Math.min(space - labelWidth - widthWithGaps(widths, gap) - gap, WIDEST_BAR),
    0,
  );

  print("");
  for (const [index, { label, cells, bar = 0, colour = "cyan", bold }] of lines.entries()) {
    const figures = widths.map((width, at) => alignRight(cells[at] ?? "", width + gap));
    const words = fitLeft(label, labelWidth) + figures.join("");
    const blocks = drawBar(bar, barSpace);
    const styled = index === 0 ? paint("dim", words) : bold ? paint("bold", words) : words;
    print(blocks ? styled + " ".repeat(gap) + paint(colour, blocks) : styled);
  }
  const rest = lines.map((line) => ({ ...line, cells: line.cells.slice(widths.length) }));
  if (rest[0]?.cells.length) printTable(rest);
}
