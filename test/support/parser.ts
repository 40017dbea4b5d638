// What the parser's tests share: two small worlds, and games that are already under way.
import { History } from "../../src/adventure/play/history.ts";
import { play, smallWorld } from "./small-world.ts";

const MANOR = smallWorld({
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

const FARM = smallWorld({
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

export const manor = () => play(MANOR);
export const farm = () => play(FARM);

/** The actions that the last of `lines` played, with implicit ones in brackets. */
export function actionsOf(game, ...lines) {
  game.type(...lines);
  const described = game.played.map(({ action, isImplicit }) => {
    const words = Object.values(action)
      .join(" ")
      .replace(/^verb /, "");
    return isImplicit ? `(${words})` : words;
  });
  return described.join(", ");
}

/**
 * Reads `commands` once, and gives a function that makes a new game just after one of them. That one
 * is typed again, so that pronouns refer to it.
 */
export function gamesAlong(world, commands) {
  const whole = play(world);
  const counts = commands.map((command) => {
    const { count } = whole;
    whole.type(command);
    return count;
  });
  return (command) => {
    if (!commands.includes(command)) throw new Error(`"${command}" is not among the commands.`);
    const history = new History(world);
    for (const action of whole.history.actions.slice(0, counts[commands.indexOf(command)]))
      history.play(action);
    const game = play(world, { history });
    game.type(command);
    return game;
  };
}
