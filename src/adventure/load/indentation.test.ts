// A line that is indented too little or too far is the line that is reported.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { misreportedIndents } from "../../../test/support/problems.ts";
import { readWorld } from "./load.ts";
import { STARTER_WORLD } from "./starter.ts";

test("in the starter, line by line", () =>
  expect(misreportedIndents(STARTER_WORLD, 1)).toEqual([]));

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
  const lines = readFileSync("test/fixtures/released/erring-format-1.yaml", "utf8").split("\n");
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
