// YAML's merge key, `<<`.
import { expect, test } from "vitest";
import { Game } from "../play/game.ts";
import { loadWorld } from "./load.ts";

const world = (actions) =>
  loadWorld(`
title: T
start: Hall
inventory: Cup
rooms:
  Hall: { description: Bare. }
items:
  Jug: { description: d, actions: &china { tap: Ting., lick: Cold. } }
  Pan: { description: d, actions: &metal { tap: Clang., bend: Stiff. } }
  Cup: { description: d, actions: ${actions} }
`);

function replies(actions, ...verbs) {
  const game = new Game(world(actions));
  return verbs.map((verb) => game.send(`${verb} cup`).trim());
}

test("it copies keys, and makes no verb of its own", () => {
  expect(replies("{ <<: *china }", "tap", "lick")).toEqual(["Ting.", "Cold."]);
  expect([...world("{ <<: *china }").items.get("Cup").actions.keys()]).toEqual(["tap", "lick"]);
});

test("a map's own keys win wherever they stand, and then the earlier of a list", () => {
  expect(replies("{ tap: Tock., <<: *china }", "tap")).toEqual(["Tock."]);
  expect(replies("{ <<: *china, tap: Tock. }", "tap")).toEqual(["Tock."]);
  expect(replies("{ <<: [*metal, *china] }", "tap", "lick")).toEqual(["Clang.", "Cold."]);
});
