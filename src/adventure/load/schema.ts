// The world format as JSON Schema, with which an editor completes and checks a file.
import { SCRIPT_DEFINITIONS } from "./script-format.ts";
import { name, prose } from "./text-shapes.ts";
import { exit, FORMAT, worldFile } from "./world-format.ts";

/** The text of worlds/world.schema.json. Draft 7 is the one that editors support best. */
export function worldSchema(): string {
  const definitions = [prose, name, exit, ...SCRIPT_DEFINITIONS];
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Parlour world, format ${FORMAT}`,
    ...worldFile.schema,
    definitions: Object.fromEntries(definitions.map((each) => [each.name, each.expand().schema])),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
