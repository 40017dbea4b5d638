// Worlds for tests, written as objects: JSON is YAML too.

import { loadWorld } from "../../src/adventure/load/load.ts";
import { Game } from "../../src/adventure/play/game.ts";

const described = (things) =>
  Object.fromEntries(
    Object.entries(things).map(([name, thing]) => [name, { description: `${name}.`, ...thing }]),
  );

/** Fills in the title, the start and the descriptions. */
export function smallWorld({ rooms, items = {}, ...rest }) {
  const start = Object.keys(rooms)[0];
  const world = { title: "Test", start, ...rest, rooms: described(rooms), items: described(items) };
  return loadWorld(JSON.stringify(world));
}

/** A game whose `type` plays some lines, and gives the reply to the last as text. */
class TestGame extends Game {
  /** The actions that the last line played. */
  played = [];

  type(...lines) {
    const reply = lines.map((line) => this.play(line)).at(-1);
    this.played = reply?.played ?? [];
    return reply?.text;
  }

  get state() {
    return this.history.state;
  }

  get question() {
    return this.view().question;
  }

  carried() {
    return this.inventory.items.map(({ name }) => name);
  }
}

export function play(world, options = {}) {
  return new TestGame(world.map ? world : smallWorld(world), options);
}
