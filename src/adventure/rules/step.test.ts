// Every construct of the world format, played through the real loader, parser and rules.
import { describe, expect, test } from "vitest";
import { play } from "../../../test/support/small-world.ts";
import { placeOf } from "./places.ts";

describe("conditions", () => {
  const verdict = (condition, ...lines) =>
    play({
      counters: { n: 3 },
      inventory: "Coin",
      rooms: {
        Hall: {
          exits: "Yard",
          items: ["Hat"],
          actions: {
            test: [{ if: condition, say: "yes" }, "no"],
            poke: { set: ["a", "b"], add: { n: 2 } },
          },
        },
        Yard: { items: "Rake" },
      },
      items: { Coin: {}, Hat: {}, Rake: {} },
    }).type(...lines, "test");

  test.each([
    [{ at: "Hall" }, [], "yes"],
    [{ at: "Yard" }, [], "no"],
    [{ has: "Coin" }, [], "yes"],
    [{ has: ["Coin", "Hat"] }, [], "no"],
    [{ has: ["Coin", "Hat"] }, ["take hat"], "yes"],
    [{ here: "Hat" }, [], "yes"],
    [{ here: "Coin" }, [], "no"],
    [{ here: ["Coin", "Hat"] }, ["drop coin"], "yes"],
    [{ in: { Rake: "Yard", Hat: "Hall" } }, [], "yes"],
    [{ in: { Rake: "Yard", Hat: "Hall" } }, ["take hat"], "no"],
    [{ flag: "a" }, [], "no"],
    [{ flag: ["A", "b"] }, ["poke"], "yes"],
    [{ atLeast: { n: 2 } }, [], "no"],
    [{ atLeast: { n: 2 } }, ["poke"], "yes"],
    [{ not: { has: ["Coin", "Hat"] } }, [], "yes"],
    [{ any: [{ has: "Hat" }, { at: "Hall" }] }, [], "yes"],
    [{ any: [{ has: "Hat" }, { at: "Yard" }] }, [], "no"],
    [{ has: "Coin", at: "Yard" }, [], "no"],
  ])("%j after %j: %s", (condition, lines, expected) => {
    expect(verdict(condition, ...lines)).toBe(expected);
  });
});

describe("effects", () => {
  const game = (actions, world = {}) =>
    play({
      counters: { n: 3 },
      rooms: { Hall: { actions }, Yard: { enter: "Welcome." } },
      items: { Coin: {} },
      ...world,
    });

  test("move puts an item anywhere, and `here` is the room before `go`", () => {
    const moved = (outcome, world?) => {
      const played = game({ zap: outcome }, world);
      played.type("zap");
      return played.carried().length > 0
        ? "inventory"
        : placeOf(played.world, played.state, "Coin").room;
    };
    expect(moved({ move: { Coin: "Yard" } })).toBe("Yard");
    expect(moved({ move: { Coin: "here" }, go: "Yard" })).toBe("Hall");
    expect(moved({ move: { Coin: "inventory" } }, { carry: 0 })).toBe("inventory");
    expect(moved({ move: { Coin: "nowhere" } }, { inventory: "Coin" })).toBeUndefined();
  });

  test("clear comes after set", () => {
    const played = game({ zap: { set: ["a", "b"], clear: "a" } });
    played.type("zap");
    expect([...played.state.flags]).toEqual(["b"]);
  });

  test("a counter stays between 0 and its highest value", () => {
    const played = game({ more: { add: { n: 2 } }, less: { add: { n: -2 } } });
    const after = (line) => played.type(line) && played.state.counters.get("n");
    expect(["more", "more", "less", "less"].map(after)).toEqual([2, 3, 1, 0]);
  });

  test("go arrives, unless the game has ended", () => {
    expect(game({ zap: { say: "Pop.", go: "Yard" } }).type("zap")).toBe(
      "Pop.\n\nYard\nYard.\nWelcome.\nYou see no way out.",
    );
    const won = game({ zap: { say: "Pop.", win: "Home.", go: "Yard" } });
    expect(won.type("zap")).toBe("Pop.\nHome.\nYou won in 1 action.");
    expect(won.state).toMatchObject({ room: "Hall", ending: "won" });
  });

  test("after a loss, actions do nothing and do not count", () => {
    const lost = game({ zap: { lose: "Ouch." } });
    expect(lost.type("zap")).toContain("Ouch.\nYou have lost.");
    expect(lost.type("look")).toContain("The game is over.");
    expect(lost.state).toMatchObject({ ending: "lost", count: 1 });
  });

  test("only the first outcome that applies is carried out, and `once` only once", () => {
    const played = game({
      zap: [
        { once: true, say: "1" },
        { once: true, say: "2" },
      ],
    });
    expect([1, 2, 3].map(() => played.type("zap"))).toEqual(["1", "2", "Nothing happens."]);
  });
});

describe("rooms", () => {
  test("exits are one-way, gated, or lead nowhere, and a refusal counts", () => {
    const played = play({
      rooms: {
        Hall: {
          items: "Key",
          exits: [
            { to: "Vault", way: "north", if: { has: "Key" }, else: "Locked." },
            { way: "up", else: "Too high." },
            { to: "Attic", if: { flag: "never" } },
          ],
        },
        Vault: {},
        Attic: {},
      },
      items: { Key: {} },
    });
    const replies = ["n", "go up", "attic"].map((line) => played.type(line));
    expect(replies).toEqual(["Locked.", "Too high.", "That way is shut."]);
    expect(played.type("take key", "north", "go Hall")).toBe(
      "Invalid Room: Hall -> Room not found",
    );
    expect(played.state).toMatchObject({ room: "Vault", count: 6 });
  });

  test("of exits that share a way, the first open one is listed and taken", () => {
    const exits = [
      { to: "Attic", way: "up", if: { flag: "f" } },
      { to: "Loft", way: "up" },
    ];
    const played = play({
      rooms: { Hall: { exits, actions: { zap: { set: "f" } } }, Attic: {}, Loft: {} },
    });
    expect(played.type("look")).toContain("Exits: Loft (up).");
    expect(played.type("zap", "u")).toMatch(/^Attic/);
  });

  test("a hidden exit is listed only once it is open", () => {
    const exits = [{ to: "Crypt", hidden: true, if: { flag: "f" } }];
    const played = play({ rooms: { Hall: { exits, actions: { zap: { set: "f" } } }, Crypt: {} } });
    expect(played.type("look") + played.type("map") + played.type("go cript")).not.toContain(
      "Crypt",
    );
    expect(played.type("zap", "look")).toContain("Exits: Crypt.");
  });

  test("a description is its first passage that holds", () => {
    const description = [{ if: { has: "Hat" }, say: "Warm." }, { say: "Cold." }];
    const played = play({
      rooms: { Hall: { description, items: "Hat" } },
      items: { Hat: { description } },
    });
    expect([played.type("x hat"), played.type("take hat", "x hat")]).toEqual(["Cold.", "Warm."]);
    expect(played.type("look")).toMatch(/^Warm\./);
  });

  test("the dark hides what lies there, but exits, carried items, dropping and actions work", () => {
    const played = play({
      inventory: ["Note", "Coin"],
      rooms: {
        Cave: {
          dark: { not: { flag: "lit" } },
          darkText: "Pitch black.",
          items: "Gem",
          exits: "Cave",
          actions: { feel: { if: { here: "Gem" }, set: "lit", say: "A switch." } },
        },
      },
      items: { Gem: {}, Coin: {}, Note: { actions: { read: "Hello." } } },
    });
    expect(played.type("look")).toBe("Pitch black.\nExits: Cave.");
    expect(played.type("read")).toBe("Hello.");
    expect(played.type("drop coin", "take coin")).toBe("It is too dark to find anything.");
    expect(played.type("x gem")).toBe('You can find no "gem" in the dark.');
    expect(played.type("feel", "look")).toContain("You find some items around you: Coin, Gem.");
  });

  test("enter is tried on every arrival, but not at the start", () => {
    const played = play({
      counters: { n: 9 },
      rooms: { Hall: { exits: "Hall", enter: { add: { n: 1 } } } },
    });
    expect(played.state.counters.get("n")).toBeUndefined();
    played.type("hall", "hall");
    expect(played.state.counters.get("n")).toBe(2);
  });

  test("interrupt replaces every action but leaving, and no command about the game", () => {
    const played = play({
      rooms: { Hall: { items: "Hat", exits: "Yard", interrupt: "Woof." }, Yard: {} },
      items: { Hat: {} },
    });
    for (const line of ["look", "i", "take hat", "read", "take moon", "drop", "x hat"]) {
      expect(played.type(line)).toBe("Woof.");
    }
    for (const line of ["help", "map", "xyzzy", "go moon", "yard"]) {
      expect(played.type(line)).not.toContain("Woof.");
    }
    expect(played.state.count).toBe(9);
  });

  test("items are listed as the file places them, then the unplaced, and scenery apart", () => {
    const played = play({
      autolook: true,
      rooms: {
        Hall: { items: ["B", "Desk", "Dust", "A"], exits: "Yard" },
        Yard: { items: "C", exits: "Hall", enter: { move: { Z: "Hall", C: "Hall" } } },
      },
      items: {
        Z: {},
        A: {},
        B: {},
        C: {},
        Desk: { fixed: true },
        Dust: { fixed: true, listed: false },
      },
    });
    expect(played.type("take b", "drop b", "yard", "hall")).toBe(
      "Hall\nHall.\nYou find some items around you: B, A, C, Z.\nAlso here: Desk.\nExits: Yard.",
    );
  });
});

describe("items", () => {
  test("carry limits picking up, and scenery stays put", () => {
    const played = play({
      carry: 1,
      rooms: { Hall: { items: ["Desk", "Hat", "Coat"] } },
      items: { Desk: { fixed: true }, Hat: {}, Coat: {} },
    });
    expect(played.type("take desk")).toBe("You can't carry the Desk.");
    expect(played.type("take", "take")).toBe(
      "Your hands are too full to take the Coat. Drop something first.",
    );
    expect(played.carried()).toEqual(["Hat"]);
  });

  test("take, drop and examine are replaced only by an outcome that applies", () => {
    const once = (say) => ({ once: true, say });
    const actions = { take: once("Hot."), drop: once("Sticky."), examine: once("Odd.") };
    const played = play({ rooms: { Hall: { items: "Pan" } }, items: { Pan: { actions } } });
    expect(
      ["take", "take", "x pan", "inspect pan", "drop", "drop"].map((line) => played.type(line)),
    ).toEqual(["Hot.", "You pick up the Pan.", "Odd.", "Pan.", "Sticky.", "You drop the Pan."]);
  });

  test("a replaced take ignores carry, and works on scenery", () => {
    const items = {
      Tree: { fixed: true, actions: { take: { move: { Pear: "inventory" } } } },
      Pear: {},
    };
    const played = play({ carry: 0, rooms: { Hall: { items: "Tree" } }, items });
    played.type("take tree");
    expect(played.carried()).toEqual(["Pear"]);
  });

  const shed = () =>
    play({
      inventory: ["Bar", "Hook"],
      verbs: { pry: ["lever", "force open"] },
      rooms: { Shed: { items: ["Lid", "Rock"], exits: "Yard" }, Yard: {} },
      items: {
        Bar: {
          actions: {
            pry: [{ with: "Lid", say: "bar+lid" }, { with: "Hook", say: "bar+hook" }, "bar"],
          },
        },
        Hook: { actions: { pry: [{ with: "Bar", say: "hook+bar" }, "hook"] } },
        Lid: { fixed: true },
        Rock: {},
      },
    });

  test.each([
    ["pry bar", "bar+lid"],
    ["pry lid", "bar+lid"],
    ["lever lid with bar", "bar+lid"],
    ["force open bar with lid", "bar+lid"],
    ["force lid open", "bar+lid"],
    ["pry hook with bar", "bar+hook"],
    ["pry bar with hook", "hook+bar"],
    ["pry bar on hook", "bar+hook"],
    ["pry hook to bar", "hook+bar"],
    ["pry lid in bar", "bar+lid"],
    ["pry rock with bar", "Nothing happens."],
    ["pry", "Which do you mean?\n  1. Bar\n  2. Hook"],
  ])("with: %s", (line, reply) => {
    expect(shed().type(line)).toBe(reply);
  });

  test("a `with` outcome needs its second item within reach", () => {
    expect(shed().type("drop hook", "yard", "pry")).toBe("bar");
    expect(shed().type("drop hook", "drop bar", "yard", "lever")).toBe(
      "I don't have anything to pry.",
    );
  });

  const vault = () =>
    play({
      inventory: "Red Key",
      rooms: {
        Vault: {
          items: ["Safe", "Keeper"],
          actions: { say: [{ about: "open sesame", say: "Rumble." }, "Echo."], dial: "Dial what?" },
        },
      },
      items: {
        "Red Key": {},
        Safe: {
          fixed: true,
          actions: { dial: [{ about: ["0451", "red"], say: "Click." }, "No."] },
        },
        Keeper: {
          fixed: true,
          actions: {
            ask: [{ about: "old safe", say: "Gone." }, { about: "safe", say: "Mine." }, "Eh?"],
          },
        },
      },
    });

  test.each([
    ["dial", "Dial what?"],
    ["dial 0451", "Click."],
    ["dial safe 0451", "Click."],
    ["dial safe to red", "Click."],
    ["dial 0451 on the safe", "Click."],
    ["dial safe 451", "No."],
    ["dial safe 0451 twice", "No."],
    ["ask keeper about the safe?", "Mine."],
    ["ask about safe", "Mine."],
    ["ask keeper about old safe", "Gone."],
    ["ask keeper about unsafe", "Eh?"],
    ["ask dog about safe", 'You see no "dog" here.'],
    ['say "Open Sesame!"', "Rumble."],
    ["say sesame", "Echo."],
  ])("about: %s", (line, reply) => {
    expect(vault().type(line)).toBe(reply);
  });
});
