import { describe, expect, test } from "vitest";
import { manor } from "../../../test/support/parser.ts";

describe("questions", () => {
  test.each(["2", "iron", "Iron Key", "the iron one"])("%s answers, as one action", (answer) => {
    const game = manor();
    expect(game.type("take key")).toBe("Which do you mean?\n  1. Brass Key\n  2. Iron Key");
    game.type(answer);
    expect([game.carried(), game.state.count]).toEqual([["Iron Key"], 1]);
  });

  test("a number out of range asks again, and another command abandons the question", () => {
    const game = manor();
    expect(game.type("take key", "7")).toContain("Which do you mean?");
    game.type("take lamp", "take key", "");
    expect([game.carried(), game.state.count]).toEqual([["Lamp"], 1]);
  });

  test("the rest of a line waits for the answer, but not past an unknown word", () => {
    const game = manor();
    game.type("take key. take lamp. frob. take fish", "1");
    expect(game.carried()).toEqual(["Brass Key", "Lamp"]);
  });

  test("again repeats a command, or the answer that settled one", () => {
    const game = manor();
    expect(game.type("again")).toBe("There is nothing to repeat yet.");
    expect(game.type("x key", "2", "g")).toBe("Iron Key.");
    game.type("take", "again", "g");
    expect(game.carried()).toEqual(["Brass Key", "Iron Key", "Lamp"]);
  });
});

test("a question about one noun of a list holds back the whole list", () => {
  const game = manor();
  expect(game.type("take lamp, key and fish")).toContain("Which do you mean?");
  game.type("the second one");
  expect(game.carried()).toEqual(["Lamp", "Iron Key", "Fish"]);
});
