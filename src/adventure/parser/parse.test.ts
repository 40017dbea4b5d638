import { describe, expect, test } from "vitest";
import { actionsOf, farm, manor } from "../../../test/support/parser.ts";
import { play } from "../../../test/support/small-world.ts";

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

test("accents may be left out, but a name that has none comes first", () => {
  const items = { "Zoë's Crêpe": {}, Rosé: {}, Rose: {} };
  const game = play({
    rooms: { Hall: { items: Object.keys(items), exits: "Café" }, Café: {} },
    items,
  });
  game.type("take zoe's crepe", "take rose", "cafe");
  expect([game.carried(), game.state.room]).toEqual([["Zoë's Crêpe", "Rose"], "Café"]);
});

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
    expect(actionsOf(farm(), ...lines)).toBe(actions);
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
