// The lines of text in a room's box and on a link.
import type { ChartRoom, Passage } from "./chart.ts";
import { firstFew, type Line, wrap } from "./lettering.ts";

function passageLines({ way, gate }: Passage, arrow: string): Line[] {
  if (way === undefined) return gate === undefined ? [] : wrap(`${arrow} if ${gate}`, "gate");
  return [
    ...wrap(`${arrow} ${way}`, "way"),
    ...(gate === undefined ? [] : wrap(`if ${gate}`, "gate")),
  ];
}

function distinct(captions: Line[][]): Line[] {
  const byText = new Map(captions.map((lines) => [JSON.stringify(lines), lines]));
  return firstFew([...byText.values()], 6, (lines) => lines);
}

/** An arrow tells which way each passage leads on the page: to the `upper` room or from it. */
export function linkCaption(passages: readonly Passage[], upper: string): Line[] {
  return distinct([
    ...passages.filter(({ to }) => to === upper).map((each) => passageLines(each, "↑")),
    ...passages.filter(({ to }) => to !== upper).map((each) => passageLines(each, "↓")),
  ]);
}

/** `loops` are the passages that lead back into the room. */
export function roomCaption({ name, notes, items }: ChartRoom, loops: readonly Passage[]): Line[] {
  return [
    ...wrap(name, "name", 12, 10),
    ...wrap(notes.join(" · "), "note"),
    ...firstFew(items, 12, (item) => wrap(item.name, item.fixed ? "scenery" : "item")),
    ...distinct(loops.map((loop) => passageLines({ ...loop, way: loop.way ?? "back here" }, "↺"))),
  ];
}
