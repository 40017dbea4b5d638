// The world format as JSON Schema, with which an editor completes and checks a file.
import { exit } from "./exit-format.ts";
import { SCRIPT_DEFINITIONS } from "./script-format.ts";
import { name, prose, yesOrNo } from "./text-shapes.ts";
import { FORMAT, worldFile } from "./world-format.ts";

/** The text of worlds/world.schema.json. Draft 7 is the one that editors support best. */
export function worldSchema(): string {
  const definitions = [prose, name, yesOrNo, exit, ...SCRIPT_DEFINITIONS].map(
    (each) => [each.name, each.expand().schema] as const,
  );
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Parlour world, format ${FORMAT}`,
    ...worldFile.schema,
    definitions: Object.fromEntries(definitions),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
