// The world format as JSON Schema, with which an editor completes and checks a file.
import { exit } from "./exit-format.ts";
import { SCRIPT_DEFINITIONS } from "./script-format.ts";
import { FORMAT_2_ONLY, type Schema } from "./shapes.ts";
import { name, prose, yesOrNo } from "./text-shapes.ts";
import { FORMAT, worldFile } from "./world-format.ts";

/** A copy without what only format 2 has, and without help. It refers to other such copies. */
function inFormat1(schema: Schema): Schema {
  const isKept = (part: Schema | undefined) => part?.$comment !== FORMAT_2_ONLY;
  const copy = JSON.stringify(schema, (key, value) => {
    if (key === "$ref") return `${value}1`;
    if (key === "description" && typeof value === "string") return undefined;
    if (Array.isArray(value)) return value.filter(isKept);
    return isKept(value) ? value : undefined;
  });
  return JSON.parse(copy);
}

/** The text of worlds/world.schema.json. Draft 7 is the one that editors support best. */
export function worldSchema(): string {
  const definitions = [prose, name, yesOrNo, exit, ...SCRIPT_DEFINITIONS].map(
    (each) => [each.name, each.expand().schema] as const,
  );
  const format1Definitions = definitions.map(([key, schema]) => [`${key}1`, inFormat1(schema)]);
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Parlour world, format ${FORMAT}`,
    ...worldFile.schema,
    if: { required: ["format"], properties: { format: { minimum: 2, pattern: "2" } } },
    else: inFormat1(worldFile.schema),
    definitions: Object.fromEntries([...definitions, ...format1Definitions]),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
