// Catches a heading that is indented too far. That is valid YAML, but makes errors of lines that are right.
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

export function stopAtSunkenHeading(tree: Node, report: Report): void {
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
