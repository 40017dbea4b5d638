import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorld } from "../../adventure/load/load.ts";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { Session } from "../../adventure/play/session.ts";
import { listedExits, noticedItems } from "../../adventure/play/surroundings.ts";
import { itemOffers, lineFor, roomOffers } from "./offers.ts";

/** Every line that taps can make, for a player who knows the word `about`. */
function tappable(world, state, about) {
  const offers = [
    ...roomOffers(world, state),
    ...noticedItems(world, state).flatMap((item) => itemOffers(world, state, item)),
  ];
  const actions = offers.flatMap(({ action, partners, takesTopic }) => [
    action,
    ...partners.map(({ name }) => ({ ...action, with: name })),
    ...(takesTopic ? [{ ...action, about }] : []),
  ]);
  const exits = listedExits(world, state).map(({ to, way }) => ({ kind: "go", to: way ?? to }));
  return [...exits, ...actions].map((action) => lineFor(world, state, action));
}

test.each([...SHIPPED_WORLDS.keys()])("every move of %s's walkthrough can be tapped", (name) => {
  const world = loadWorld(SHIPPED_WORLDS.get(name));
  const session = new Session(world);
  for (const line of readFileSync(`test/walkthroughs/${name}.txt`, "utf8").split("\n"))
    session.send(line);
  const { actions, states, state } = session.history;
  expect(state.ending).toBe("won");
  actions.forEach((action, at) => {
    expect(tappable(world, states[at], action.about)).toContain(lineFor(world, states[at], action));
  });
});
