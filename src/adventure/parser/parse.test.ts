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
    [["x my wet fish"], 'You see no "wet fish" here.\nDid you mean "Fish"?'],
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

test.each([
  ["follow the lane east", "Green"],
  ["follow the lane", "Yard"],
  ["go inside", "Yard"],
])("where a room has its own `follow` and no way in, %s leads to the %s", (line, room) => {
  const exits = [
    { to: "Green", way: "east" },
    { to: "Taproom", way: "west" },
  ];
  const game = play({
    rooms: { Yard: { exits, actions: { follow: "Which way?" } }, Green: {}, Taproom: {} },
  });
  game.type(line);
  expect(game.state.room).toBe(room);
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

const farm = () =>
  play({
    verbs: { talk: "ask" },
    rooms: {
      Road: {
        description: "A hut stands by a stream. A path runs south.",
        items: ["Lamp", "Keys", "Food", "Bottle", "Coin", "Map", "Box", "Hut", "Stream", "Boat"],
        exits: [
          { to: "Well House", way: "in" },
          { to: "Valley", way: "south" },
          { to: "Shed", way: "west" },
          { to: "Pit", way: "down" },
        ],
        actions: { xyzzy: { say: "Poof.", go: "Pit" } },
      },
      "Well House": {
        items: ["Window", "Mrs Tapp", "Mr Dunnock", "Goose", "Mailbox"],
        exits: [
          { to: "Road", way: "out" },
          { to: "Garden", way: "east", if: { flag: "ajar" }, else: "It is shut." },
        ],
      },
      Valley: {
        exits: [
          { to: "Road", way: "north" },
          { to: "Gorge", way: "south" },
        ],
      },
      Gorge: {
        exits: [
          { to: "Valley", way: "north" },
          { to: "Beach", way: "south" },
        ],
        enter: { if: { has: "Food" }, say: "A gull eyes your food." },
      },
      Beach: { exits: { to: "Gorge", way: "north" } },
      Shed: {},
      Pit: {},
      Garden: {},
    },
    items: {
      Lamp: { actions: { "turn on": "Lit.", put: { with: "Box", say: "Lamp in." } } },
      Keys: {},
      Food: {
        actions: {
          give: [
            { with: "Goose", say: "Honk." },
            { with: "Mrs Tapp", say: "Ta." },
          ],
        },
      },
      Bottle: { actions: { fill: { if: { at: "Road" }, set: "full", say: "Filled." } } },
      Coin: { actions: { put: { with: "Box", say: "Coin in." } } },
      Map: {},
      Box: {
        fixed: true,
        actions: { unlock: { if: { has: "Keys" }, set: "undone", say: "Click." } },
      },
      Hut: { fixed: true, listed: false, words: "building" },
      Stream: { fixed: true, listed: false },
      Boat: { fixed: true, actions: { enter: "It leaks." } },
      Window: { fixed: true, actions: { open: { set: "ajar", say: "Ajar." } } },
      "Mrs Tapp": {
        fixed: true,
        proper: true,
        actions: { talk: [{ about: "tea", say: "Milk?" }, "Dear."] },
      },
      "Mr Dunnock": { fixed: true, proper: true, actions: { talk: "Sir." } },
      Goose: { fixed: true, description: "A grey bird." },
      Mailbox: {
        fixed: true,
        actions: { open: { move: { Leaflet: "here" }, say: "A leaflet!" }, close: "Shut." },
      },
      Leaflet: {},
    },
  });

/** The actions that the last of `lines` played. */
function actionsOf(...lines) {
  const game = farm();
  game.type(...lines);
  return game.played
    .map(({ action }) =>
      Object.values(action)
        .join(" ")
        .replace(/^verb /, ""),
    )
    .join(", ");
}

describe("what players type", () => {
  test.each([
    // No word that changes the meaning is dropped.
    [["take all but food, map and coin"], "take Lamp, take Keys, take Bottle"],
    [["take all from box except food and map"], "take Lamp, take Keys, take Bottle, take Coin"],
    [["take everything except fodo"], "miss take fodo"],
    [["take lamp and sword"], "take Lamp, miss take sword"],
    [["take all", "drop all apart from lamp, keys, food & map"], "drop Bottle, drop Coin"],
    // Pronouns.
    [["take lamp and keys", "x box", "drop them"], "drop Lamp, drop Keys"],
    [["take keys", "take lamp", "drop them"], "drop Keys"],
    [["take food", "in", "talk to mrs tapp", "give it to her"], "give Food Mrs Tapp"],
    [["in", "x dunnock", "x window", "talk to him"], "talk Mr Dunnock"],
    [["x box", "x him"], ""],
    [["in", "open mailbox", "take it"], "take Leaflet"],
    [["in", "open mailbox", "close it"], "close Mailbox"],
    // Chains.
    [["take lamp and go west"], "take Lamp, go west"],
    [["pick up the lamp and turn it on"], "take Lamp, turn on Lamp"],
    [["take lamp, keys, and then s, s; n"], "take Lamp, take Keys, go south, go south, go north"],
    [["take lamp and map"], "take Lamp, take Map"],
    [["in", "exit well house"], "go well house"],
    [["north. south"], "go north, go south"],
    // Lists before a second item.
    [["take all", "put coin and lamp in box"], "put Coin Box, put Lamp Box"],
    [["take coin and lamp", "put all in box"], "put Lamp Box, put Coin Box"],
    [["take coin", "drop coin in box"], "put Coin Box"],
    [["take coin", "drop coin on the ground"], "drop Coin"],
    [["take keys", "drop keys in box"], ""],
    // A second item that the plain command does not need.
    [["take bottle", "fill bottle from stream"], "fill Bottle"],
    [["take keys", "unlock box with keys"], "unlock Box"],
    [["take keys and food", "unlock box with food"], "unlock Box Food"],
    [["take food", "in", "give food to dunnock"], "give Food Mr Dunnock"],
    // Other words for the same thing.
    [["climb down"], "go down"],
    [["run south"], "go south"],
    [["down the path"], "go down"],
    [["head southwards"], "go south"],
    [["follow the path"], ""],
    [["go inside"], "go in"],
    [["enter building"], "go in"],
    [["enter shed"], "go Shed"],
    [["enter boat"], "enter Boat"],
    [["in", "leave the building"], "go out"],
    [["in", "open window", "go through window"], "go east"],
    [["in", "open mailbox", "take leaflet out of mailbox"], "take Leaflet"],
    [["say xyzzy"], "xyzzy"],
    [["say ‘xyzzy’"], "xyzzy"],
    [["take ‘lamp’"], "take Lamp"],
    [["take lamp", "lamp on"], "turn on Lamp"],
    [["take lamp", "please switch the lamp on"], "turn on Lamp"],
    [["take key"], "take Keys"],
    [["in", "look at the old goose"], "examine Goose"],
    [["in", "look at the grey goose"], "miss examine the grey goose"],
    [["in", "mrs tapp, tell me about tea please"], "talk Mrs Tapp tea"],
    [["in", "talk to vicar"], "miss talk vicar"],
    [["in", "talk to tea"], "miss talk tea"],
    [["take food", "in", "give goose the cake"], "miss give the cake"],
    [["where am i"], "look"],
    [["scramble down"], "go down"],
    [["take the south path"], "go south"],
    [["admire the coin"], "examine Coin"],
    // Paraphrases.
    [["have a good look at the box"], "examine Box"],
    [["keep going south"], "go south"],
    [["go further south"], "go south"],
    [["pick the lamp back up"], "take Lamp"],
    [["what does the map look like?"], "examine Map"],
    [["can I take the coin?"], ""],
    [["pull the coin out of the stream"], "take Coin"],
    [["search my pockets"], "inventory"],
    [["follow the path south"], "go south"],
    [["s", "run away"], "go Road"],
    // A line that is not understood still tells what `it` is.
    [["take lamp", "exmaine the coin", "take it"], "take Coin"],
    [["south", "look", "back"], "go Road"],
  ])("%j plays %j", (lines, actions) => {
    expect(actionsOf(...lines)).toBe(actions);
  });

  test.each([
    ["where is the lamp?", "You are carrying the Lamp."],
    ["where did I leave my keys", 'You last saw the Keys at "Road".'],
    ["look for the coin", 'You last saw the Coin at "Road".'],
    ["where's the shed", 'Type "travel Shed" to walk there.'],
    ["where is the goose", 'You don\'t know where that is. Keep exploring, or type "hint".'],
  ])("%s is answered from what has been seen", (line, reply) => {
    expect(farm().type("take lamp. s", line)).toBe(reply);
  });

  test("`exits` lists them, and does not count", () => {
    const game = farm();
    expect(game.type("s", "exits")).toBe("Exits: Road (north), Gorge (south).");
    expect(game.state.count).toBe(1);
  });

  test("a question about one noun of a list holds back the whole list", () => {
    const game = manor();
    expect(game.type("take lamp, key and fish")).toContain("Which do you mean?");
    game.type("the second one");
    expect(game.carried()).toEqual(["Lamp", "Iron Key", "Fish"]);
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
});

describe("travel", () => {
  test("it takes an action a step, by the exits that are known", () => {
    expect(actionsOf("s. s. s", "travel well house")).toBe(
      "go Gorge, go Valley, go Road, go Well House",
    );
    expect(actionsOf("s. s", "travel to the lamp")).toBe("go Valley, go Road");
    expect(farm().type("travel beach")).toMatch(/^You know of no place called "beach"/);
  });

  test("it stops when something happens, and so does the line", () => {
    const game = farm();
    expect(game.type("take food. s. s. s", "travel road. look")).toContain("A gull");
    expect([game.state.room, game.played.length]).toEqual(["Gorge", 1]);
    game.type("again");
    expect(game.state.room).toBe("Road");
  });

  test("a strict world keeps its fixed line for `go`, and points to what works", () => {
    expect(farm().type("s", "go back")).toBe(
      'Invalid Room: back -> Room not found\nType "back" to return the way you came.',
    );
    expect(farm().type("s. s", "go road")).toBe(
      'Invalid Room: road -> Room not found\nType "travel road" to walk there.',
    );
  });
});

test("a list is not mistaken for a verb that starts with its first noun", () => {
  const game = play({
    verbs: { rub: "take rubbing" },
    inventory: "Pencil",
    rooms: { Hall: { items: ["Rubbing", "Map"] } },
    items: { Pencil: { actions: { rub: { with: "Map", say: "No." } } }, Rubbing: {}, Map: {} },
  });
  game.type("take rubbing and map");
  expect(game.carried()).toEqual(["Pencil", "Rubbing", "Map"]);
});

test("where the outcome for two items does not apply yet, the plain verb says why", () => {
  const pour = [{ with: "Plant", if: { flag: "full" }, say: "It grows." }, "It is empty."];
  const game = play({
    inventory: "Jug",
    rooms: { Hall: { items: "Plant", actions: { rain: { set: "full" } } } },
    items: { Jug: { actions: { pour } }, Plant: { fixed: true } },
  });
  expect(game.type("pour jug on plant")).toBe("It is empty.");
  expect(game.type("rain", "pour jug on plant")).toBe("It grows.");
});

describe("at a church door", () => {
  const churchyard = () =>
    play({
      rooms: {
        Yard: {
          description: "The door is west. A lane runs east.",
          items: ["Boots", "Sheets"],
          exits: [
            { to: "Lane", way: "east" },
            { to: "Nave", way: "west" },
          ],
        },
        Lane: {},
        Nave: {},
      },
      items: {
        Boots: { actions: { take: { move: { Boots: "nowhere" }, say: "You pull them on." } } },
        Sheets: { actions: { wear: "Boo." } },
      },
    });

  test.each([
    ["take the boots and put them on", 'You see no "Boots" here.'],
    ["fold the sheets", 'With the Sheets, try "examine" or "wear".'],
    ["polish the sheets", 'You don\'t need the word "polish" in this game.'],
    ["go in", "Say which way to go."],
  ])("%s", (line, reply) => {
    const game = churchyard();
    expect(game.type(line)).toContain(reply);
    expect(game.question).toBeUndefined();
  });
});

test("a door is known by its flag, however deep that lies in the exit's condition", () => {
  const needs = { at: "Hall", any: [{ flag: "ajar" }, { flag: "forced" }] };
  const game = play({
    rooms: {
      Hall: {
        items: "Hatch",
        exits: [
          { to: "Yard", way: "north", if: needs },
          { to: "Attic", way: "east" },
        ],
      },
      Yard: {},
      Attic: { enter: { set: "forced" } },
    },
    items: { Hatch: { fixed: true, actions: { open: { set: "ajar" } } } },
  });
  game.type("open hatch", "go through hatch");
  expect(game.state.room).toBe("Yard");
});
