import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomWorldOfFormat2 } from "../../../test/support/random-format-2.ts";
import { randomWorld } from "../../../test/support/random-world.ts";
import { play } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { itemsInReach } from "../rules/scope.ts";
import { step } from "../rules/step.ts";
import { STATE_VERBS } from "../rules/verbs.ts";
import { commandFor } from "./phrase.ts";

const lockUp = loadWorld(readFileSync("test/fixtures/lock-up.yaml", "utf8"));
const worlds = [lockUp, ...[...SHIPPED_WORLDS.values()].map((text) => loadWorld(text))];

const verb = (name, item, more = {}) => ({ kind: "verb", verb: name, item, ...more });

test.each([
  [verb("attack", "Troll", { with: "Sword" }), "attack Troll with Sword"],
  [verb("attack", "Troll"), "attack Troll with Sword"],
  [verb("give", "Goose"), "give Bread to Goose"],
  [verb("talk", "Troll"), "talk to Troll"],
  [verb("talk", "Troll", { about: "toll" }), "talk to Troll about toll"],
  [verb("put", "Coin", { with: "Bag" }), "put Coin in Bag"],
  [verb("unlock", "Shed Door"), "unlock Shed Door with brass Key"],
  [verb("turn on", "Torch"), "turn on Torch"],
  [{ kind: "take", item: "Iron Key" }, "take iron Key"],
  [{ kind: "go", to: "Maze 1" }, "go east"],
  // Typing it would unlock and open the door too.
  [{ kind: "go", to: "Shed" }, undefined],
])("%j is typed as %s", (action, line) => {
  const game = play(lockUp);
  game.type("open crate. take all but iron key");
  expect(commandFor(lockUp, game.state, action)).toBe(line);
});

test("the tool is never the target, whichever of the two has the verb", () => {
  const game = play({
    inventory: ["Sword", "Bread", "Match", "Candle"],
    rooms: { Hall: { items: ["Troll", "Goose"] } },
    items: {
      Sword: { actions: { attack: { with: "Troll", say: "Ow." } } },
      Match: { actions: { light: { with: "Candle", say: "Lit." } } },
      Goose: { fixed: true, actions: { give: { if: { has: "Bread" }, set: "fed" } } },
      Troll: { fixed: true },
      Bread: {},
      Candle: {},
    },
  });
  const actions = [verb("attack", "Sword"), verb("light", "Match"), verb("give", "Goose")];
  expect(actions.map((action) => commandFor(game.world, game.state, action))).toEqual([
    "attack Troll with Sword",
    "light Candle with Match",
    "give Bread to Goose",
  ]);
});

test("a line does not swallow the full stop that joins it to the next", () => {
  const items = { No: {}, "Acme Inc.": {}, "Salt and Light": {}, Then: {} };
  const game = play({ rooms: { Hall: { items: Object.keys(items) }, "No.": {} }, items });
  const take = (item) => commandFor(game.world, game.state, { kind: "take", item });
  game.type(Object.keys(items).map(take).join(". "));
  expect(game.carried()).toEqual(Object.keys(items));
});

/** Each action here that does something: it changes the game, or an outcome answers it. */
function workingActions({ world, state }) {
  const room = world.map.room(state.room);
  const items = itemsInReach(world, state);
  const own = ({ actions }, item) =>
    [...actions].flatMap(([name, outcomes]) =>
      ["take", "drop", "examine"].includes(name)
        ? []
        : outcomes.flatMap(({ with: second, about }) => [
            verb(name, item, { about: about?.[0] }),
            ...(items.some((each) => each.name === second)
              ? [verb(name, item, { with: second })]
              : []),
          ]),
    );
  const standard = ({ name }) => [
    ...[...STATE_VERBS.keys()].map((each) => verb(each, name)),
    ...items.map((other) => verb("put", name, { with: other.name })),
  ];
  const actions = [
    ...room.exits
      .flatMap(({ to, way }) => [to, way].filter(Boolean))
      .map((to) => ({ kind: "go", to })),
    ...[...own(room), ...own(world)],
    ...items.flatMap((item) => [
      ...["take", "drop", "examine"].map((kind) => ({ kind, item: item.name })),
      ...own(item, item.name),
      ...standard(item).filter((each) => world.standardVerbs.has(each.verb)),
    ]),
  ];
  const effects = ["fired", "arrived", "taken", "dropped", "put", "changed", "examined"];
  return actions.filter((action) => effects.includes(step(world, state, action).events[0]?.kind));
}

const picks = fc.array(fc.noBias(fc.nat()), { minLength: 10, maxLength: 30 });

/** Plays random working actions by their lines, one at a time and then all on one line. */
function checkRoundTrip(world, choices, mayCollide) {
  const game = play(world);
  const lines = [];
  for (const choice of choices) {
    const actions = workingActions(game);
    const action = actions[choice % actions.length];
    if (!action) break;
    const line = commandFor(world, game.state, action);
    if (line === undefined && mayCollide) continue;
    expect(line, JSON.stringify(action)).toBeDefined();
    const meant = step(world, game.state, action).state;
    game.type(line);
    expect([line, game.played.length, game.state]).toEqual([line, 1, meant]);
    lines.push(line);
  }
  const again = play(world);
  again.type(lines.join(". "));
  expect(again.history.actions).toEqual(game.history.actions);
}

test("every action that works has a line, which plays it and nothing else", () => {
  fc.assert(
    fc.property(fc.constantFrom(...worlds), picks, (world, choices) =>
      checkRoundTrip(world, choices, false),
    ),
    { numRuns: 12 },
  );
});

test("where names collide, a line that is given is still right", () => {
  fc.assert(
    fc.property(fc.noShrink(fc.nat(10_000)), picks, (seed, choices) =>
      checkRoundTrip((seed % 2 ? randomWorld : randomWorldOfFormat2)(seed), choices, true),
    ),
    { numRuns: 25 },
  );
});

test("fuzz: no line crashes the parser, or plays an action that it does not report", () => {
  const vocabulary = `take drop put open close unlock lock turn on off in under from out of with to all but and then , . ;
    it them him her go back travel enter exit look say use empty again undo 1 2 the ‘ ’ please about wait
    key brass crate bag coin torch door shed maze north troll goose constructor __proto__ \u001b`;
  const word = fc.constantFrom(...vocabulary.split(/\s+/));
  const lines = fc.array(fc.array(word, { minLength: 1, maxLength: 7 }), {
    minLength: 20,
    maxLength: 20,
  });
  fc.assert(
    fc.property(lines, (script) => {
      const game = play(lockUp);
      game.type("open crate. take bag and brass key");
      for (const line of script.map((words) => words.join(" "))) {
        const { count } = game.state;
        expect(game.complete(line).filter((done) => !done.startsWith(line))).toEqual([]);
        expect(game.type(line)).not.toMatch(/(?!\n)\p{Cc}|undefined/u);
        if (!/undo|again/.test(line) && !game.question)
          expect(game.state.count).toBe(count + game.played.length);
        if (game.question && count % 2) game.type("");
      }
    }),
    { numRuns: 25 },
  );
});
