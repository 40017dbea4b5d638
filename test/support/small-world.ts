// Worlds for tests, written as objects: JSON is YAML too.

import { loadWorld } from "../../src/adventure/load/load.ts";
import { Session } from "../../src/adventure/play/session.ts";
import { asPlainText } from "../../src/adventure/play/wording.ts";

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

/** A session whose `type` plays some lines, and gives the reply to the last as text. */
export function play(world, options = {}) {
  const session = new Session(world.map ? world : smallWorld(world), options);
  const type = (...lines) => lines.map((line) => asPlainText(session.send(line))).at(-1);
  const carried = () => session.state.inventory.items.map(({ name }) => name);
  return Object.assign(session, { type, carried });
}
