// Each way to be harmless, on a world where it applies and on one where it must not. Brute force
// judges both, state by state.
import { expect, test } from "vitest";
import {
  assertHarmlessRight,
  bruteForce,
  reportWithoutDiagrams,
} from "../../../../test/support/brute-force.ts";
import { smallWorld } from "../../../../test/support/small-world.ts";

const leave = (condition) => ({ leave_now: { if: condition, win: "Out." } });
const trade = (gift, prize, to) => ({
  actions: { give: { with: "Imp", move: { [gift]: "nowhere", [prize]: to } } },
});

/** Each gives a sound world or, with `trap`, one that has a soft-lock. */
const WORLDS = {
  "a walk that is undone round a ring": (trap) => ({
    rooms: {
      Hall: { exits: ["Yard"], actions: leave({ has: "Key" }) },
      Yard: { exits: ["Shed"], items: ["Key"] },
      Shed: { exits: [{ to: "Hall", if: trap ? { has: "Key" } : undefined }] },
    },
    items: { Key: {} },
  }),
  "a drop in the dark that is undone with the lamp": (trap) => ({
    inventory: ["Lamp", "Key"],
    rooms: { Cave: { dark: true, actions: leave({ has: "Key" }) } },
    items: {
      Key: {},
      Lamp: {
        is: "off",
        light: true,
        actions: trap ? { "turn on": "It is broken." } : {},
      },
    },
  }),
  "a way back that is open by an invariant": (trap) => ({
    rooms: {
      Hall: {
        exits: [{ to: "Yard", if: { flag: "open" } }],
        actions: { pull: { set: "open" }, ...leave({ flag: "seen" }) },
      },
      Yard: {
        exits: [{ to: "Hall", if: { flag: "open" } }],
        enter: { set: "seen" },
        actions: trap ? { slam: { clear: "open" } } : {},
      },
    },
  }),
  "a flag that only opens ways": (trap) => ({
    rooms: {
      Hall: {
        actions: {
          ring: { set: "rung" },
          sing: { if: trap ? { not: { flag: "rung" } } : undefined, set: "sung" },
          ...leave({ flag: ["rung", "sung"] }),
        },
      },
    },
  }),
  "a gift traded for a prize, under a limit": (trap) => ({
    carry: 1,
    rooms: {
      Hall: {
        items: ["Imp", "Bun", "Cup"],
        actions: leave({ has: "Key", ...(trap && { in: { Cup: "Hall" }, flag: "fed" }) }),
      },
    },
    items: {
      Imp: { fixed: true },
      Cup: {},
      Key: {},
      Bun: { actions: { ...trade("Bun", "Key", "inventory").actions, nibble: { set: "fed" } } },
    },
  }),
  "a chain of trades": (trap) => ({
    rooms: {
      Hall: { items: ["Imp", "Bun"], actions: leave({ has: trap ? ["Key", "Cup"] : "Key" }) },
    },
    items: {
      Imp: { fixed: true },
      Bun: trade("Bun", "Cup", "here"),
      Cup: {
        actions: {
          ...trade("Cup", "Key", "here").actions,
          ...(trap && { rub: { move: { Key: "here" } } }),
        },
      },
      Key: {},
    },
  }),
  "treasures that add to a counter": (trap) => {
    const gem = (name) => ({
      actions: {
        pay: { move: { [name]: "nowhere" }, add: { paid: trap && name === "Opal" ? 0 : 1 } },
        ...(trap && { sell: { move: { [name]: "nowhere" }, add: { paid: 1 } } }),
      },
    });
    return {
      counters: { paid: 2 },
      rooms: { Hall: { items: ["Ruby", "Opal"], actions: leave({ atLeast: { paid: 2 } }) } },
      items: { Ruby: gem("Ruby"), Opal: gem("Opal") },
    };
  },
};

test.each(Object.entries(WORLDS))("%s", (_, make) => {
  const verdicts = [false, true].map((trap) => {
    const truth = bruteForce(smallWorld({ format: 2, ...make(trap) }));
    assertHarmlessRight(truth);
    return reportWithoutDiagrams(truth).verdict;
  });
  expect(verdicts).toEqual(["sound", "soft-lock"]);
});

test("a drop from overfull hands is not taken to be undoable", () => {
  const rooms = {
    Hall: {
      items: ["Cup"],
      actions: {
        beg: { once: true, move: { Key: "inventory" } },
        ...leave({ has: ["Cup", "Key"] }),
      },
    },
  };
  const truth = bruteForce(smallWorld({ format: 2, carry: 1, rooms, items: { Cup: {}, Key: {} } }));
  assertHarmlessRight(truth);
  const { verdict, reason } = reportWithoutDiagrams(truth);
  expect([truth.verdict, verdict]).toEqual(["soft-lock", "unknown"]);
  expect(reason).toContain("into full hands");
});
