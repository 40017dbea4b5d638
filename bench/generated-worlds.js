// Worlds for the checker's benchmarks and tests, as the text of their files.
import { parse } from "yaml";

/** @typedef {{ to: string, if?: object }} Exit */
/** @typedef {{ description: string, exits: Exit[], items: string[], dark?: object, enter?: object, actions?: object }} Room */
/** @typedef {{ description: string, fixed?: boolean, actions?: Record<string, object> }} Item */

/** @returns {Room} */
const emptyRoom = () => ({ description: "A room.", exits: [], items: [] });

/** @param {Room[]} rooms @param {Record<string, Item>} items @param {object} [rest] */
function worldText(rooms, items, rest) {
  const named = Object.fromEntries(rooms.map((room, at) => [`Room ${at}`, room]));
  return JSON.stringify({ title: "Generated", start: "Room 0", ...rest, rooms: named, items });
}

/** @param {number} door @param {number} room @returns {Item} */
const keyFor = (door, room) => ({
  description: "A key.",
  actions: { unlock: { if: { at: `Room ${room}` }, set: `door ${door}` } },
});

/**
 * A line of n + 1 rooms, where key i lies in room i and opens door i. The shortest win is 3n.
 * @param {number} n
 */
export function keysAndDoors(n) {
  const rooms = Array.from({ length: n + 1 }, emptyRoom);
  /** @type {Record<string, Item>} */
  const items = {};
  for (const [at, room] of rooms.entries()) {
    if (at > 0) room.exits.push({ to: `Room ${at - 1}` });
    if (at === n) {
      room.enter = { win: "Out." };
      continue;
    }
    room.exits.push({ to: `Room ${at + 1}`, if: { flag: `door ${at}` } });
    room.items.push(`Key ${at}`);
    items[`Key ${at}`] = keyFor(at, at);
  }
  return worldText(rooms, items);
}

const ROOMS = 35;
const PORTABLE = 30;
const MIDWAY = 17;

/**
 * A random tree of 35 rooms with 30 portable items. Each key lies in an earlier room than its
 * door, and the rest of the items are junk. The way out needs every door to be open.
 * @param {number} seed
 * @param {{ keys: number, fragile?: boolean, darkWing?: boolean, chute?: "open" | "guarded" }} kind
 */
export function classicWorld(seed, { keys, fragile, darkWing, chute }) {
  let state = seed * 7919 + 1;
  /** @param {number} low @param {number} high */
  const between = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
  const rooms = Array.from({ length: ROOMS }, emptyRoom);
  /** @param {number} at */
  const room = (at) => rooms[at] ?? emptyRoom();
  /** @type {Record<string, Item>} */
  const items = {};
  /** @param {string} name @param {Item} item @param {number} at */
  const place = (name, item, at) => {
    items[name] = item;
    room(at).items.push(name);
  };

  const locked = new Set();
  while (locked.size < keys) {
    const at = between(1, ROOMS - 2);
    if (!chute || at !== MIDWAY) locked.add(at);
  }
  /** @type {string[]} */
  const neededBelow = [];
  /** @type {string[]} */
  const neededToLeave = [];
  for (let at = 1; at < ROOMS; at++) {
    const isBelow = chute && at > MIDWAY;
    const parent = between(isBelow ? MIDWAY : 0, at - 1);
    /** @type {Exit} */
    const exit = { to: `Room ${at}` };
    room(parent).exits.push(exit);
    if (!chute || at !== MIDWAY) room(at).exits.push({ to: `Room ${parent}` });
    if (chute === "guarded" && at === MIDWAY) exit.if = { has: neededBelow };
    if (at === ROOMS - 1) exit.if = { flag: neededToLeave };
    if (!locked.has(at)) continue;

    const [name, key, home] = [`Key ${at}`, keyFor(at, parent), between(0, at - 1)];
    exit.if = { flag: `door ${at}` };
    if (fragile) key.actions = { ...key.actions, melt: { move: { [name]: "nowhere" } } };
    place(name, key, home);
    if (isBelow && home < MIDWAY) neededBelow.push(name);
    if (!chute || isBelow) neededToLeave.push(`door ${at}`);
  }
  room(ROOMS - 1).enter = { win: "Out." };

  if (darkWing) {
    place("Lamp", { description: "A lamp." }, 0);
    for (const wing of rooms.slice(10, 20)) {
      wing.dark = { not: { any: [{ has: "Lamp" }, { here: "Lamp" }] } };
    }
  }
  for (let count = Object.keys(items).length; count < PORTABLE; count++) {
    place(`Trinket ${count}`, { description: "A trinket." }, between(0, ROOMS - 2));
  }
  return worldText(rooms, items);
}

/**
 * A room of `n` switches, won with all of them on: 2ⁿ states.
 * @param {number} n
 */
export function switchboard(n) {
  const flags = Array.from({ length: n }, (_, at) => `switch ${at}`);
  /** @param {string} flag @returns {[string, Item]} */
  const toggle = (flag) => [
    flag,
    {
      description: "A switch.",
      fixed: true,
      actions: { flip: [{ if: { flag }, clear: flag }, { set: flag }] },
    },
  ];
  const board = { ...emptyRoom(), items: flags, exits: [{ to: "Room 1", if: { flag: flags } }] };
  return worldText(
    [board, { ...emptyRoom(), enter: { win: "Out." } }],
    Object.fromEntries(flags.map(toggle)),
  );
}

/** @param {number} n @param {(name: string) => Item} make @returns {Record<string, Item>} */
const gems = (n, make) =>
  Object.fromEntries(Array.from({ length: n }, (_, at) => [`Gem ${at}`, make(`Gem ${at}`)]));

/** Four rooms joined only by verbs that use `go`, with eight gems to bring down from the top. */
export function fourRooms() {
  const items = gems(8, () => ({ description: "A gem." }));
  const rooms = [0, 1, 2, 3].map((at) => ({
    ...emptyRoom(),
    items: at === 3 ? Object.keys(items) : [],
    actions: {
      climb: at < 3 ? { go: `Room ${at + 1}` } : "This is the top.",
      descend:
        at > 0 ? { go: `Room ${at - 1}` } : { if: { here: Object.keys(items) }, win: "Rich." },
    },
  }));
  return worldText(rooms, items);
}

/**
 * A line of six rooms, with `n` treasures that each add 1 to a counter when paid in at the start.
 * @param {number} n
 */
export function treasury(n) {
  const items = gems(n, (name) => ({
    description: "A gem.",
    actions: { deposit: { if: { at: "Room 0" }, move: { [name]: "nowhere" }, add: { paid: 1 } } },
  }));
  const rooms = [0, 1, 2, 3, 4, 5].map((at) => ({
    ...emptyRoom(),
    exits: [at - 1, at + 1].flatMap((next) =>
      next >= 0 && next < 6 ? { to: `Room ${next}` } : [],
    ),
    items: Object.keys(items).filter((_, gem) => gem % 6 === at),
    actions: at === 0 ? { retire: { if: { atLeast: { paid: n } }, win: "Rich." } } : {},
  }));
  return worldText(rooms, items, { counters: { paid: n } });
}

/**
 * The same world, but lost after so many arrivals in any room.
 * @param {string} text @param {number} arrivals
 */
export function lostAfter(text, arrivals) {
  const world = parse(text, { maxAliasCount: -1, merge: true });
  for (const room of Object.values(world.rooms)) {
    const outcomes = [room.enter ?? [], {}]
      .flat()
      .map((each) => (typeof each === "string" ? { say: each } : each));
    room.enter = [
      { if: { atLeast: { arrivals } }, lose: "Too late." },
      ...outcomes.map((each) => ({ ...each, add: { ...each.add, arrivals: 1 } })),
    ];
  }
  return JSON.stringify({ ...world, counters: { ...world.counters, arrivals } });
}

/**
 * A line of rooms that is won by walking to its end, with an item in each that does nothing.
 * @param {number} length
 */
export function longLine(length) {
  const rooms = Array.from({ length }, (_, at) => ({
    ...emptyRoom(),
    exits: [at - 1, at + 1].flatMap((next) =>
      next >= 0 && next < length ? { to: `Room ${next}` } : [],
    ),
    items: [`Gem ${at}`],
    ...(at === length - 1 && { actions: { rest: { win: "At last." } } }),
  }));
  return worldText(
    rooms,
    gems(length, () => ({ description: "A gem." })),
    { format: 2 },
  );
}

/**
 * A one-way ring of rooms, with treasures for a case in the first. A good player goes round once.
 * @param {number} length @param {number} treasures
 */
export function oneWayRing(length, treasures) {
  const items = gems(treasures, () => ({ description: "A gem." }));
  const names = Object.keys(items);
  const rooms = Array.from({ length }, (_, at) => ({
    ...emptyRoom(),
    exits: [{ to: `Room ${(at + 1) % length}` }],
    items: at === 0 ? ["Case"] : names.filter((_, gem) => 1 + (gem % (length - 1)) === at),
  }));
  const every = [
    { if: { in: Object.fromEntries(names.map((name) => [name, "Case"])) }, win: "Rich." },
  ];
  const Case = { description: "A case.", fixed: true, holds: [] };
  return worldText(rooms, { ...items, Case }, { format: 2, every });
}
