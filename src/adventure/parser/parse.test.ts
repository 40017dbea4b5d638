import { describe, expect, test } from "vitest";
import { play } from "../../../test/support/small-world.ts";

const manor = () =>
  play({
    verbs: { give: "offer", "turn on": "light", take: "nab" },
    rooms: {
      Hall: {
        description: "A dusty hall. You could shout.",
        items: ["Brass Key", "Iron Key", "Lamp", "Fish", "Dr. Lee", "Cat", "Dust", "Panel"],
        exits: [{ to: "The End", way: "north" }, "Play Room", "Guest Room", "Now and Then"],
        actions: { shout: "Echo.", plugh: "Magic." },
      },
      "The End": {
        items: "Sceptre",
        exits: [
          { to: "Hall", way: "s" },
          { to: "Treasury", way: "east" },
        ],
      },
      "Play Room": { exits: "Hall" },
      "Guest Room": {},
      "Now and Then": {},
      Treasury: {},
    },
    items: {
      "Brass Key": {},
      "Iron Key": {},
      Lamp: { words: "lantern", actions: { "turn on": "Lit." } },
      Fish: { actions: { eat: "Yum.", give: { with: "Cat", say: "Purr." } } },
      "Dr. Lee": { fixed: true, actions: { talk: "Hello." } },
      Cat: { fixed: true },
      Dust: { fixed: true, listed: false },
      Panel: { fixed: true, listed: false, actions: { slide: "Whirr." } },
      Sceptre: { actions: { wield: "Zap." } },
    },
  });

describe("nouns and verbs", () => {
  test.each([
    [["  TAKE   the   LAMP "], "You pick up the Lamp."],
    [["take a lantern"], "You pick up the Lamp."],
    [["pick lamp up"], "You pick up the Lamp."],
    [["nab brass"], "You pick up the Brass Key."],
    [["get lamp from hall"], "You pick up the Lamp."],
    [["look at lamp", "take it"], "You pick up the Lamp."],
    [["take lamp, fish and iron key", "drop key"], "You drop the Iron Key."],
    [["look under dust"], "Dust."],
    [["look at the cat closely"], "Cat."],
    [["x me"], "You look much as usual."],
    [["x the dusty hall"], 'You need not trouble with "dusty hall" here.'],
    [["x all hall"], 'You see no "all hall" here.'],
    [["talk to Dr. Lee"], "Hello."],
    [["talk with dr lee"], "Hello."],
    [["take dr. lee"], "You can't carry Dr. Lee."],
    [["turn on lamp"], "You need to pick up the Lamp first."],
    [["take lamp", "turn lamp on"], "Lit."],
    [["take lamp", "light it"], "Lit."],
    [["take lamp", "use lamp"], "Lit."],
    [["take fish", "use fish", "eat"], "Yum."],
    [["take fish", "use fish on cat"], "Purr."],
    [["take fish", "offer cat the fish"], "Purr."],
    [["take fish", "give fish to dog"], 'You see no "dog" here.'],
    [["take fish", "eat apple"], 'You see no "apple" here.'],
    [["eat cat"], "That has no effect on the Cat."],
    [["take lmap"], 'You see no "lmap" here.\nDid you mean "Lamp"?'],
    [["shuot"], 'I don\'t understand "shuot". Did you mean "shout"?'],
  ])("%j", (lines, reply) => {
    expect(manor().type(...lines)).toBe(reply);
  });

  test("`all` is an action per item, and leaves scenery alone", () => {
    const game = manor();
    game.type("take all");
    expect(game.carried()).toEqual(["Brass Key", "Iron Key", "Lamp", "Fish"]);
    game.type("drop all");
    expect([game.carried(), game.state.count]).toEqual([[], 8]);
  });

  test("names in any script work, however they are composed", () => {
    const items = { "Clé dorée": {}, Ключ: {}, 古い鍵: {}, All: {} };
    const game = play({ rooms: { Hall: { items: Object.keys(items) } }, items });
    game.type("take all", "take CLE\u0301", "take ключ", "take 鍵");
    expect(game.carried()).toEqual(["All", "Clé dorée", "Ключ", "古い鍵"]);
  });

  test("a world's verb beats a courtesy word", () => {
    const actions = { get: "Mine.", use: "Mine.", g: "Mine.", n: "Mine." };
    const game = play({ rooms: { Hall: { actions, exits: { to: "Hall", way: "north" } } } });
    for (const word of Object.keys(actions)) expect(game.type(word)).toBe("Mine.");
  });
});

describe("leaving", () => {
  test.each([
    [["n"], "The End"],
    [["go north", "south"], "Hall"],
    [["the end"], "The End"],
    [["go to end"], "The End"],
    [["play room"], "Play Room"],
    [["guest"], "Guest Room"],
    [["now and then"], "Now and Then"],
    [["exit", "the guest room."], "Guest Room"],
    [["go room", "2"], "Guest Room"],
    [["n.s then play room, then hall. n"], "The End"],
  ])("%j leads to %s", (lines, room) => {
    const game = manor();
    game.type(...lines);
    expect(game.state.room).toBe(room);
  });

  test("a wrong direction is no invalid room, where the world has directions", () => {
    expect(manor().type("e")).toMatch(/^You can't go that way\./);
  });
});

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

test.each(["upstairs", "go upstairs", "inn"])("%s takes the exit that it plainly means", (line) => {
  const game = play({
    rooms: { Green: { items: "Village", exits: { to: "Inn Yard", way: "up" } }, "Inn Yard": {} },
    items: { Village: { fixed: true, listed: false, words: "inn" } },
  });
  game.type(line);
  expect(game.state.room).toBe("Inn Yard");
});

test("accents may be left out, but a name that has none comes first", () => {
  const items = { "Zoë's Crêpe": {}, Rosé: {}, Rose: {} };
  const game = play({
    rooms: { Hall: { items: Object.keys(items), exits: "Café" }, Café: {} },
    items,
  });
  game.type("take zoe's crepe", "take rose", "cafe");
  expect([game.carried(), game.state.room]).toEqual([["Zoë's Crêpe", "Rose"], "Café"]);
});
