// What the editor offers at a cursor. In each case a ^ marks it.
import { expect, test } from "vitest";
import { nextIndent, positionAfter } from "./outline.ts";
import { keysAt, suggestionsAt } from "./suggestions.ts";

const WORLD = `format: 2
title: T
start: Hall
counters: { noise: 3 }
timers: { fuse: { turns: 3 } }
items:
  Lamp: { description: d, is: "off" }
  Bean: { description: d, states: [seed, tall], actions: { water: { set: [wet, muddy] } } }
rooms:
  Coal Cellar: { description: d }
  Hall:
    description: Bare.
`;

function offered(marked) {
  const text = WORLD + marked;
  const above = text.slice(0, text.indexOf("^")).split("\n");
  const before = above.pop();
  const position = positionAfter(above, before);
  const suggestions = position ? suggestionsAt(position, () => text.replace("^", "")) : [];
  return suggestions.map(({ text, isKey }) => (isKey ? `${text}:` : text));
}

const ROOMS = ["Coal Cellar", "Hall"];

test.each([
  ["    exits:\n      - to: ^", ROOMS],
  ["    exits:\n    - way: up\n      to: Co^", ROOMS],
  ["    exits: [{ way: up, to: ^ }]", ROOMS],
  ["    exits: [\n      { way: up },\n      { to: ^ },\n    ]", ROOMS],
  ["    items: [Lamp, ^]", ["Lamp", "Bean"]],
  ["    items: &things # a comment\n      - ^", ["Lamp", "Bean"]],
  ["    enter:\n      if:\n        flag: w^", ["wet", "muddy"]],
  ["    enter:\n      make:\n        ^", ["Lamp:", "Bean:"]],
  ["    enter: { make: { Bean: ^ } }", ["seed", "tall"]],
  ["    dark: { not: { is: { Lamp: ^ } } }", ["on", "off"]],
  ["    enter: { add: { ^ } }", ["noise:"]],
  ["    enter: { start: ^ }", ["fuse"]],
  ["    enter: { move: { Lamp: ^ } }", [...ROOMS, "Lamp", "Bean", "here", "inventory", "nowhere"]],
  ["autolook: ^", ["true", "false"]],
  ["    darkText: Well, [it] is: ^", []],
  ["    darkText: >\n      It is ^", []],
  ["    # ex^", []],
  ["    constructor:\n      ^", []],
  ["  ^", []],
])("%j", (marked, expected) => expect(offered(marked)).toEqual(expected));

test.each([
  ["^", "rooms:", "description:"],
  ["    ex^", "exits:", "to:"],
  ["    exits:\n      - ^", "Hall", "description:"],
  ["    exits:\n      - to: Hall\n        ^", "door:", "Hall"],
  ["    exits:\n      - if:\n          has: Lamp\n        ^", "else:", "has:"],
  ["    actions:\n      sing:\n        - ^", "about:", "with:"],
])("%j has %s and not %s", (marked, wanted, unwanted) => {
  expect(offered(marked)).toContain(wanted);
  expect(offered(marked)).not.toContain(unwanted);
});

test("a key's help is the schema's", () => {
  expect(keysAt([]).get("start")).toBe("The room in which the player starts.");
});

test.each([
  ["  Hall:", 4],
  ["    description: >", 6],
  ["    description: Bare.", 4],
  ["      - Lamp", 6],
  ["      - to: Hall", 8],
  ["      - if:", 10],
  ["      - { to: Hall }", 6],
  ["  # note:", 2],
])("the line after %j is indented by %i", (line, indent) => expect(nextIndent(line)).toBe(indent));
