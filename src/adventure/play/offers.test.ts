import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { smallWorld } from "../../../test/support/small-world.ts";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { Game } from "./game.ts";
import { lineFor } from "./offers.ts";

const names = (things) => things.flatMap(({ name, contents }) => [name, ...names(contents)]);
const verbs = (game, name) => game.offers(name).map(({ verb }) => verb);

/** The lines that taps can make with an action's verb and items, for a player who knows its topic. */
function tappable(game, action, line) {
  const { kind, verb = kind, item, with: second, about: topic = "nothing" } = action;
  const { exits } = game.view();
  const offers = [item, second].flatMap((it) => game.offers(it)).filter((it) => it.verb === verb);
  const lines = offers.flatMap(({ command, partners, about }) => [
    command,
    about?.(topic),
    // To phrase every partner would be slow, and only one that the line names can match it.
    ...partners.flatMap((partner) => (line.includes(partner.displayName) ? partner.command : [])),
  ]);
  return [...exits.map(({ command }) => command), ...lines];
}

// The cave keeps its own verbs from the player, so they must be typed.
test.each(["house", "cloak", "erring"])("every move of %s's walkthrough can be tapped", (name) => {
  const world = loadWorld(SHIPPED_WORLDS.get(name));
  const [typed, tapped] = [new Game(world), new Game(world)];
  for (const line of readFileSync(`test/walkthroughs/${name}.txt`, "utf8").split("\n"))
    typed.send(line);
  for (const action of typed.history.actions) {
    const line = lineFor(world, tapped.history.state, action);
    expect(tappable(tapped, action, line)).toContain(line);
    tapped.perform(line);
  }
  expect(tapped.status).toBe("won");
});

const lockUp = (more = {}) =>
  new Game(
    smallWorld({
      format: 2,
      rooms: {
        Yard: { items: ["Crate"], exits: [{ to: "Shed", way: "north", back: true, door: "Door" }] },
        Shed: { dark: true, items: ["Cup"] },
      },
      items: {
        Crate: { fixed: true, is: "closed", holds: ["Key"], actions: { kick: "Ow." } },
        Door: { is: "locked", key: "Key" },
        Key: { name: "Latchkey" },
        Cup: {},
      },
      ...more,
    }),
  );

test("the view and the offers follow containers, locks and darkness", () => {
  const game = lockUp();
  expect([names(game.view().things), game.offers("Key")]).toEqual([["Crate", "Door"], []]);
  expect(verbs(game, "Door")).toEqual(["examine", "open"]);
  expect(game.play("north").played).toMatchObject([{ failure: "locked" }]);
  game.send("open crate");
  expect(game.view().things[0]).toMatchObject({ contents: [{ displayName: "Latchkey" }] });
  game.send("take latchkey");
  expect(verbs(game, "Door")).toEqual(["examine", "open", "unlock"]);
  expect(game.offers("Key").at(-1).partners[0].command).toBe("put Latchkey in Crate");
  game.send("north");
  expect([game.view().room.isDark, names(game.view().things)]).toEqual([true, ["Door"]]);
});

test("a tool's verb is offered on what it works on, as one command", () => {
  const game = new Game(
    smallWorld({
      format: 2,
      inventory: ["Saw", "Cup"],
      rooms: { Hall: { items: "Log" } },
      items: { Saw: { actions: { cut: { with: "Log", say: "Sawn." } } }, Log: {}, Cup: {} },
    }),
  );
  expect(game.offers("Log").at(-1)).toEqual({
    verb: "cut",
    command: "cut Log with Saw",
    partners: [],
  });
});

test("`show` keeps destinations, verbs and hints from the player", () => {
  const game = lockUp({ show: { destinations: false, verbs: false, hints: false } });
  expect(game.view().exits).toEqual([{ way: "north", command: "go north" }]);
  expect([verbs(game, "Crate"), game.hint()]).toEqual([["examine", "open"], undefined]);
});

test("a second request before a hint comes does not skip the nudge, and a stale one goes", () => {
  const game = lockUp();
  const hint = { kind: "plan", text: "Hm.", command: "open Crate" };
  game.perform("hint");
  game.perform("hint");
  expect(game.resume(hint).text).toBe("Hm. Ask again for the next command.");
  expect([game.send("hint"), game.view().suggestion]).toEqual(["Try: open Crate", "open Crate"]);
  game.send("look. hint");
  game.send("wait");
  expect([game.view().suggestion, game.resume(hint).text]).toEqual([undefined, ""]);
});

test("a save's name may hold an abbreviation", () => {
  expect(lockUp().send("save Ch. 1")).toBe('Saved as "ch. 1".');
});
