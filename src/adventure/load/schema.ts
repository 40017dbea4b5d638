// The world format as JSON Schema, with which an editor completes and checks a file.
import { DEFINITIONS } from "./shapes.ts";
import { FORMAT, worldFile } from "./world-format.ts";

/** The text of worlds/world.schema.json. Draft 7 is the one that editors support best. */
export function worldSchema(): string {
  const definitions = [...DEFINITIONS].map(([name, expand]) => [name, expand().schema]);
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Parlour world, format ${FORMAT}`,
    ...worldFile.schema,
    definitions: Object.fromEntries(definitions),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
