// How long a race lasts, as a histogram of a few rows.
import { withCommas } from "../common/text.ts";
import { type Odds, uncertain } from "./odds.ts";
import { total } from "./steps.ts";

const MAX_BANDS = 12;
/** The turns at either end are gathered into one band while together they are this unlikely. */
const TAIL = 0.0005;

/** How many entries at the start of `turns` make up a tail. */
function tailLength(turns: Odds["turns"]): number {
  let sum = 0;
  return turns.findIndex(({ chance }) => {
    sum += chance;
    return sum > TAIL;
  });
}

/** A few bands of equal width, and one for each tail. The tallest has a height of 1. */
export function turnBands({ turns }: Odds): { label: string; chance: number; height: number }[] {
  const start = tailLength(turns);
  const likely = turns.length - tailLength(turns.toReversed()) - start;
  const width = Math.ceil(likely / MAX_BANDS);
  const end = Math.min(start + Math.ceil(likely / width) * width, turns.length);
  const turnAt = (index: number) => withCommas((turns[0]?.turn ?? 0) + index);
  const band = (label: string, from: number, to: number) => {
    const chance = total(turns.slice(from, to).map((entry) => entry.chance));
    return { label, chance: turns[from]?.chance === 1 ? 1 : uncertain(chance) };
  };

  const bands = start > 0 ? [band(`under ${turnAt(start)}`, 0, start)] : [];
  for (let from = start; from < end; from += width) {
    const last = Math.min(from + width, end) - 1;
    const label = last > from ? `${turnAt(from)}–${turnAt(last)}` : turnAt(from);
    bands.push(band(label, from, last + 1));
  }
  if (end < turns.length) bands.push(band(`over ${turnAt(end - 1)}`, end, turns.length));
  const tallest = Math.max(...bands.map(({ chance }) => chance));
  return bands.map((band) => ({ ...band, height: band.chance / tallest }));
}
