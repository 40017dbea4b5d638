// The schema, run by a real validator on what an editor's YAML parser sees, against the loader.
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readWorld } from "./load.ts";
import { worldSchema } from "./schema.ts";
import { SHIPPED_WORLDS } from "./shipped.ts";
import { STARTER_WORLD } from "./starter.ts";

const schema = JSON.parse(worldSchema());
const validate = new Ajv({ strictTypes: false, inlineRefs: false }).compile(schema);
const isValid = (text) => validate(parse(text, { merge: true }));

test.each([...SHIPPED_WORLDS, ["starter", STARTER_WORLD]])("%s is valid", (_, text) => {
  expect(isValid(text), JSON.stringify(validate.errors)).toBe(true);
});

const file = ({ top = "", hall = "", pen = "" }) => `title: T
start: Hall
counters: { n: 1 }
rooms:
  Hall: { description: d, ${hall} }
items:
  Pen: { description: d, ${pen} }
${top}
`;

/** Each has a % where a value goes. */
const SLOTS = [
  ...["autolook", "carry", "intro", "author", "x-a", "every", "strict"].map((key) =>
    file({ top: `${key}: %` }),
  ),
  ...["fixed", "words", "name", "light", "surface", "person", "wearable"].map((key) =>
    file({ pen: `${key}: %` }),
  ),
  file({ top: "show: { hints: % }" }),
  file({ top: "replies: { dropped: % }" }),
  file({ hall: "scenery: { sign: % }" }),
  file({ pen: "actions: { rub: { held: % } }" }),
  file({ top: "timers: { fuse: { turns: % } }" }),
  file({ pen: "holds: [], capacity: %" }),
  file({ hall: "dark: %" }),
  file({ hall: "dark: { carrying: % }" }),
  file({ hall: "exits: { to: Hall, way: % }" }),
  file({ hall: "exits: { to: Hall, way: up, back: % }" }),
  file({ hall: "enter: { add: { n: % } }" }),
  file({ hall: "enter: { score: % }" }),
  file({ hall: "actions: { zap: { known: % } }" }),
  file({ hall: "actions: { zap: { about: a, known: % } }" }),
  file({}).replace("T", "%"),
];

const VALUES = [
  ...["true", "False", "Yes", "NO", '"true"', '"yEs"', "y", "on", "word", "She", '""', '" "', ""],
  ...["0", "1", "2", "3", '"3"', '"0"', '"-0"', '"+3"', "-3", '"-3"', "03", "3.0", '"3.0"', "3.5"],
  ...["1000000000", '"1000000000"', "1000000001", '"1000000001"', '"-1000000001"', '"2"', '"1"'],
  ...["[]", "[a]", "[a, b]", "{}", "{ at: Hall }", "x".repeat(100), "x".repeat(101)],
];

test.each([...SLOTS.map((text) => `format: 2\n${text}`), file({ top: "format: %" })])(
  "the two give the same answers for file %#",
  (text) => {
    const disputed = VALUES.filter((value) => {
      const filled = text.replace("%", value);
      return isValid(filled) !== (readWorld(filled).world !== undefined);
    });
    expect(disputed, text).toEqual([]);
  },
);

test("every key has a line of help", () => {
  const bare = new Set();
  JSON.stringify(schema, (key, value) => {
    if (key !== "properties") return value;
    for (const [name, { description }] of Object.entries(value)) if (!description) bare.add(name);
    return value;
  });
  expect([...bare]).toEqual([]);
});
