// Catches a section, room or item that stands under the wrong heading. That is valid YAML, but
// makes errors of lines that are right.
import { quoted } from "../../common/text.ts";
import type { Report } from "./report.ts";
import { child, entriesOf, type Node, type TextNode } from "./tree.ts";

const SECTIONS = ["rooms", "items", "verbs", "counters"];

/** The name of the next room or item, if it stands among this one's keys, before a second description. */
function sunkenName(record: Node): TextNode | undefined {
  const entries = entriesOf(record);
  const [, second] = entries.filter(({ key }) => key.text === "description");
  const before = second && entries[entries.indexOf(second) - 1];
  return before?.value.kind === "blank" ? before.key : undefined;
}

/** A room or item is often typed at the end of the file, under whichever section comes last. */
function stopAtStrayRecord(tree: Node, report: Report): void {
  const heading = (section: string) => {
    const key = entriesOf(tree).find((entry) => entry.key.text === section)?.key;
    return key ? `"${section}" (line ${report.lineOf(key)})` : `"${section}"`;
  };
  for (const section of ["items", "verbs", "counters", "timers", "actions"]) {
    for (const { key, value } of entriesOf(child(tree, section))) {
      const isRoom = child(value, "exits") !== undefined;
      if (!child(value, "description") || (section === "items" && !isRoom)) continue;
      const advice = isRoom
        ? `A room belongs under ${heading("rooms")}.`
        : `A room belongs under ${heading("rooms")}, and an item under ${heading("items")}.`;
      report.stop(key, `${quoted(key.text)} is under "${section}". ${advice} Move it there.`);
    }
  }
}

export function stopAtSunkenHeading(tree: Node, report: Report): void {
  stopAtStrayRecord(tree, report);
  for (const section of ["rooms", "items"]) {
    for (const { key, value } of entriesOf(child(tree, section))) {
      const isSection = SECTIONS.includes(key.text) && !child(value, "description");
      if (isSection && !child(tree, key.text)) {
        report.stop(
          key,
          `"${key.text}" is indented under "${section}". Start it in the first column.`,
        );
      }
      const name = sunkenName(value);
      if (!name) continue;
      const cause = `${quoted(name.text)} is indented under ${quoted(key.text)}.`;
      report.stop(name, `${cause} Line it up with that name, on line ${report.lineOf(key)}.`);
    }
  }
}
