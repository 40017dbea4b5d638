// Small random worlds that use every construct of the format. A seed gives the same world.
import { randomInt, seededRandom } from "../../src/common/random.ts";
import { smallWorld } from "./small-world.ts";

const PLAIN_NAMES = {
  rooms: ["Hall", "Attic", "Cellar", "Garden", "Vault"],
  items: ["Lamp", "Key", "Rope", "Coin"],
};
// These collide with each other, and with the verbs, topics and ways below.
const AWKWARD_NAMES = {
  rooms: ["Hall", "North", "Read", "Safe", "Old Hall"],
  items: ["Lamp", "Safe", "Old Safe", "All"],
};
const FLAGS = ["ajar", "wet", "rung"];
const VERBS = ["read", "turn", "turn on"];
const TOPICS = ["0451", "safe", "old safe"];
const WAYS = ["north", "up"];

export function randomWorld(seed) {
  const random = seededRandom(`world ${seed}`);
  const between = (low, high) => randomInt(random, low, high);
  const pick = (list) => list[between(0, list.length - 1)];
  const several = (low, high, make) => Array.from({ length: between(low, high) }, make);
  const oneOrTwo = (list) =>
    between(0, 3) > 0 ? pick(list) : [...new Set([pick(list), pick(list)])];

  // Calm worlds have large zones, which try the reductions. Busy ones try the rules.
  const busyness = pick([0.25, 0.5, 1, 1.5]);
  // Worlds of keys and doors have moves that commute, among others that only nearly do.
  const hasDoors = between(0, 1) === 1;
  const chance = (percent) => between(0, 99) < percent;
  // In a sparse world each rule does one thing, so that one guard at a time decides on a sure move.
  const isSparse = hasDoors && chance(70);
  const maybe = (percent, make) => (chance(percent * busyness) ? make() : undefined);

  const names = chance(15) ? AWKWARD_NAMES : PLAIN_NAMES;
  const roomNames = names.rooms.slice(0, between(2, isSparse ? 4 : 5));
  const itemNames = names.items.slice(0, between(1, isSparse || roomNames.length > 4 ? 3 : 4));
  const fixed = itemNames.filter((_, at) => at > 0 && chance(20));
  const portable = itemNames.filter((name) => !fixed.includes(name));
  const flags = FLAGS.slice(0, hasDoors ? 3 : between(1, 3));
  const hasCounter = chance(30);

  function condition(depth = 0) {
    const simple = [
      () => ({ at: pick(roomNames) }),
      () => ({ has: oneOrTwo(portable) }),
      () => ({ has: pick(portable) }),
      () => ({ here: oneOrTwo(itemNames) }),
      () => ({ in: { [pick(itemNames)]: pick(roomNames) } }),
      () => ({ flag: oneOrTwo(flags) }),
      () => ({ flag: pick(flags) }),
      ...(hasCounter ? [() => ({ atLeast: { tally: pick([0, 1, 1, 2, 2]) } })] : []),
    ];
    const compound = [
      () => ({ not: condition(depth + 1) }),
      () => ({ not: condition(depth + 1) }),
      () => ({ any: [condition(depth + 1), condition(depth + 1)] }),
      () => ({ ...condition(depth + 1), ...condition(depth + 1) }),
    ];
    if (chance(2)) return pick([{}, { any: [] }, { not: {} }]);
    return pick(depth < 2 && chance(35) ? compound : simple)();
  }

  function move() {
    const item = pick(itemNames);
    const hands = fixed.includes(item) ? [] : ["inventory", "inventory"];
    return { [item]: pick([pick(roomNames), "here", "nowhere", ...hands]) };
  }

  const oneEffect = (goes) =>
    pick([
      { set: pick(flags) },
      { set: pick(flags) },
      { clear: pick(flags) },
      { move: move() },
      hasCounter ? { add: { tally: pick([1, -1]) } } : {},
      goes ? { go: pick(roomNames) } : { lose: "Lost." },
    ]);

  function outcome({ withs = false, abouts = false, goes = true } = {}) {
    if (isSparse)
      return { say: "So.", ...(chance(60) && { if: condition(1) }), ...oneEffect(goes) };
    const wordings = [
      withs && { with: pick(itemNames) },
      abouts && { about: oneOrTwo(TOPICS) },
    ].filter(Boolean);
    return {
      say: "So.",
      ...(chance(55) && { if: condition() }),
      ...(chance(12) && { once: true }),
      ...(wordings.length > 0 && chance(40) && pick(wordings)),
      ...(chance(30) && { move: { ...move(), ...(chance(20) && move()) } }),
      ...(chance(45) && { set: oneOrTwo(flags) }),
      ...(chance(12) && { clear: pick(flags) }),
      ...(hasCounter && chance(30) && { add: { tally: pick([1, 1, 1, 2, -1, 0]) } }),
      ...(goes && chance(10) && { go: pick(roomNames) }),
      ...(chance(8) && pick([{ win: "Won." }, { lose: "Lost." }])),
    };
  }
  const outcomes = (kind) => several(1, isSparse ? 1 : 3, () => outcome(kind));
  const verbs = (most, kind) =>
    Object.fromEntries(several(0, most, () => [pick(VERBS), outcomes(kind)]));

  const darkness = () =>
    pick([
      () => ({ not: { any: [{ has: "Lamp" }, { here: "Lamp" }] } }),
      () => ({ not: { has: "Lamp" } }),
      () => ({ not: { has: "Lamp", flag: pick(flags) } }),
      condition,
    ])();
  const exitTo = (to) => ({ to, way: maybe(20, () => pick(WAYS)), if: maybe(35, condition) });
  const rooms = Object.fromEntries(
    roomNames.map((name) => [
      name,
      {
        exits: chance(10) ? [{ way: pick(WAYS), else: "No." }] : [],
        items: [],
        dark: chance(18) ? darkness() : undefined,
        actions: maybe(50, () => verbs(1, { abouts: true })),
        enter: maybe(25, () => outcomes({ goes: false })),
        interrupt: maybe(15, outcomes),
      },
    ]),
  );
  for (const [at, name] of [...roomNames.entries()].slice(1)) {
    const parent = roomNames[between(0, at - 1)];
    const door = hasDoors && chance(isSparse ? 30 : 70) && { if: { flag: pick(flags) } };
    rooms[parent].exits.push({ ...exitTo(name), ...door });
    if (chance(isSparse ? 75 : 88))
      rooms[name].exits.push({ ...exitTo(parent), ...(chance(30) && door) });
  }
  several(0, 2, () => rooms[pick(roomNames)].exits.push(exitTo(pick(roomNames))));

  const inventory = [];
  const items = {};
  for (const name of itemNames) {
    const replaced = ["take", "drop", "examine"].map((verb) => [verb, maybe(15, outcomes)]);
    const actions = {
      ...verbs(hasDoors ? between(0, 1) : 2, { withs: true, abouts: true }),
      ...Object.fromEntries(replaced),
    };
    items[name] = { fixed: fixed.includes(name), actions };
    if (!fixed.includes(name) && chance(20)) inventory.push(name);
    else if (chance(90)) rooms[pick(roomNames)].items.push(name);
  }

  for (const flag of hasDoors ? flags : []) {
    const [name, room] = [pick(itemNames), pick(roomNames.slice(0, between(1, 4)))];
    const isKey = chance(70);
    const owner = isKey ? items[name] : rooms[room];
    const opening = {
      ...(isSparse && chance(30) && oneEffect(true)),
      ...(isSparse && chance(30) && { once: true }),
      set: flag,
      if: maybe(30, condition) ?? { at: room },
      move: isKey && chance(40) ? { [name]: "nowhere" } : maybe(30, move),
    };
    owner.actions = { ...owner.actions, [`make ${flag}`]: opening };
  }

  const winning = isSparse ? { flag: oneOrTwo(flags) } : {};
  const finish = {
    if: { ...(chance(isSparse ? 30 : 70) && condition()), ...winning },
    win: "Won.",
  };
  // If every room will do, a one-way exit is fatal only to a player who has left something undone.
  const finales = isSparse
    ? Object.values(rooms)
    : [pick([rooms[roomNames.at(-1)], items[pick(itemNames)]])];
  for (const finale of finales) finale.actions = { ...finale.actions, finish };
  const carry = chance(25) ? pick([0, 1, 1, 1, 2, 2]) : undefined;
  const counters = hasCounter ? { tally: between(1, 3) } : undefined;
  return smallWorld({ rooms, items, inventory, carry, counters, verbs: { finish: ["end"] } });
}
