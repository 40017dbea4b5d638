import { describe, expect, test } from "vitest";
import { farm, manor } from "../../../test/support/parser.ts";

describe("nothing unseen is given away", () => {
  test.each([
    ["tak", ["take"]],
    ["take l", ["take lamp"]],
    ["take brass k", ["take brass key"]],
    ["go g", ["go guest room"]],
    ["look a", ["look around"]],
    ["n. x du", ["n. x dust"]],
    ["sho", ["shout"]],
    ["take sc", []],
    ["x pa", []],
    ["go tre", []],
    ["plu", []],
    ["wie", []],
    ["sli", []],
  ])("Tab after %j", (line, lines) => {
    expect(manor().complete(line)).toEqual(lines);
  });

  test.each(["take scepter", "x panl", "go tresury", "plugg", "weild", "help"])("%s", (line) => {
    expect(manor().type(line)).not.toMatch(/sceptre|panel|treasury|plugh|wield|slide/i);
  });

  test("an unseen name gets the same reply, and count, as nonsense", () => {
    const outcome = (line, word) => {
      const game = manor();
      return [game.type(line + word).replace(word, "?"), game.state.count];
    };
    expect(outcome("take ", "sceptre")).toEqual(outcome("take ", "zzzzzzz"));
    expect(outcome("", "treasury")).toEqual(outcome("", "zzzzzzz"));
  });
});

test("only a likely slip gets a suggestion", () => {
  const suggestion = (line) => /Did you mean "(.*)"/.exec(farm().type(line))?.[1];
  expect(["pit coin", "tkae lamp", "x lanp"].map(suggestion)).toEqual(["put", "take", "Lamp"]);
  expect(["pet box", "pat box", "x limp", "x mop"].map(suggestion).filter(Boolean)).toEqual([]);
});

test("help tells how to talk before anyone has been met", () => {
  expect(farm().type("help")).toContain("talk to NAME, ask NAME about TOPIC, give THING to NAME");
  expect(manor().type("help")).not.toContain("ask");
});
