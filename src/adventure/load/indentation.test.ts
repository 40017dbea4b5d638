// A line that is indented too little or too far is the line that is reported.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readWorld } from "./load.ts";
import { SHIPPED_WORLDS } from "./shipped.ts";
import { STARTER_WORLD } from "./starter.ts";

/** Some slips leave a valid world, as YAML allows a list to be level with its key. */
function misreported(text, stride) {
  const lines = text.split("\n");
  return lines.flatMap((line, at) => {
    if (at % stride !== 0 || /^\s*(#|$)/.test(line)) return [];
    return [`  ${line}`, line.replace(/^ {2}/, "")].filter((slip) =>
      readWorld(lines.with(at, slip).join("\n")).problems.some(
        (problem) => problem.severity === "error" && problem.line !== at + 1,
      ),
    );
  });
}

test.each([
  ["the starter", 1, STARTER_WORLD],
  ["the starter of 1.0.0", 1, readFileSync("test/fixtures/saves-1.0.0/garden.yaml", "utf8")],
  ["cloak", 1, SHIPPED_WORLDS.get("cloak")],
  ["house", 3, SHIPPED_WORLDS.get("house")],
  ["erring", 500, SHIPPED_WORLDS.get("erring")],
])("%s, one line in %i", (_name, stride, text) => expect(misreported(text, stride)).toEqual([]));

test("a misspelt key is not taken for a verb that lacks its indent", () => {
  const text = `title: T
start: Hall
rooms:
  Hall:
    description: Bare.
    actions:
      sing: La.
    exist: Hall
`;
  expect(readWorld(text).problems).toMatchObject([
    { line: 8, message: 'A room has no key "exist". Did you mean "exits"?' },
  ]);
});

test("an alias is reported on its own line, not on those of its anchor", () => {
  const lines = SHIPPED_WORLDS.get("erring").split("\n");
  const at = lines.findLastIndex((line) => line.startsWith("    actions: *"));
  const { problems } = readWorld(lines.with(at, lines[at].slice(2)).join("\n"));
  expect(problems).toMatchObject([{ line: at + 1, message: expect.stringContaining("Add 2") }]);
});

test.each(["counters", "timers"])("%s under the items is reported on its own line", (section) => {
  const entry = section === "timers" ? "{ turns: 3, then: Bang. }" : 3;
  const text = `format: 2
title: T
start: Hall
rooms:
  Hall: { description: Bare. }
items:
  Coin: { description: Gold. }
  ${section}:
    fuse: ${entry}
`;
  expect(readWorld(text).problems).toMatchObject([{ line: 8 }]);
});
