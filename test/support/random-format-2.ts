// Small random worlds that use every construct of format 2. A seed gives the same world.
import { WorldError } from "../../src/adventure/load/problems.ts";
import { randomInt, seededRandom } from "../../src/common/random.ts";
import { smallWorld } from "./small-world.ts";

const WAYS = [
  ["north", "south"],
  ["up", "down"],
  ["in", "out"],
  ["east", "west"],
];
const STANDARD_VERBS = ["open", "close", "unlock", "lock", "turn on", "turn off", "put"];
const STATES = {
  Box: ["open", "closed", "locked"],
  Chest: ["open", "closed", "locked"],
  Door: ["open", "closed", "locked"],
  Lamp: ["on", "off"],
  Plant: ["small", "tall", "huge"],
};

export function randomWorldOfFormat2(seed) {
  const random = seededRandom(`format 2, world ${seed}`);
  // Chance also makes worlds that break a rule of the format, such as a box inside itself.
  for (;;) {
    try {
      return smallWorld(draft(random));
    } catch (error) {
      if (!(error instanceof WorldError)) throw error;
    }
  }
}

function draft(random) {
  const between = (low, high) => randomInt(random, low, high);
  const pick = (list) => list[between(0, list.length - 1)];
  const chance = (percent) => between(0, 99) < percent;
  const maybe = (percent, make) => (chance(percent) ? make() : undefined);
  const several = (low, high, make) => Array.from({ length: between(low, high) }, make);
  const some = (list, count) => [...new Set(several(count, count, () => pick(list)))];

  const roomNames = ["Hall", "Attic", "Cellar"].slice(0, between(2, 3));
  const portable = some(["Lamp", "Key", "Coin", "Box", "Key", "Lamp", "Hat", "Hat"], between(1, 3));
  const fixed = some(["Chest", "Shelf", "Door", "Door", "Plant", "Stream"], between(0, 2));
  const names = [...portable, ...fixed];
  const wearable = portable.filter((name) => name === "Hat" || chance(10));
  const containers = names.filter((name) => ["Box", "Chest", "Shelf"].includes(name));
  const changing = names.filter((name) => name in STATES);
  const timerNames = some(["fuse", "tide"], pick([0, 0, 1, 1, 2]));
  const hasCounter = chance(20);
  const ifAny = (list, make) => (list.length > 0 ? [make] : []);
  const aState = () => {
    const name = pick(changing);
    return { [name]: pick(STATES[name]) };
  };

  function condition(depth = 0, canBeDark = true) {
    const part = () => condition(depth + 1, canBeDark);
    if (depth < 2 && chance(30)) {
      return pick([
        () => ({ not: part() }),
        () => ({ any: [part(), part()] }),
        () => ({ ...part(), ...part() }),
      ])();
    }
    return pick([
      () => ({ at: pick(roomNames) }),
      () => ({ has: pick(portable) }),
      () => ({ [pick(["here", "near"])]: pick(names) }),
      ...ifAny(wearable, () => ({ worn: pick(wearable) })),
      ...ifAny(wearable, () => ({ worn: pick(wearable) })),
      () => ({ in: { [pick(portable)]: pick([...roomNames, ...containers, "inventory"]) } }),
      () => ({ flag: pick(["wet", "rung"]) }),
      () => ({ carrying: between(1, 2) }),
      ...(canBeDark ? [() => ({ dark: chance(50) })] : []),
      ...(hasCounter ? [() => ({ atLeast: { tally: between(1, 2) } })] : []),
      ...ifAny(changing, () => ({ is: aState() })),
      ...ifAny(changing, () => ({ is: aState() })),
      ...ifAny(timerNames, () => ({ running: pick(timerNames) })),
    ])();
  }

  const effect = () =>
    pick([
      () => ({ set: pick(["wet", "rung"]) }),
      () => ({ set: pick(["wet", "rung"]) }),
      () => ({ clear: pick(["wet", "rung"]) }),
      () => ({
        move: {
          [pick(chance(85) ? portable : names)]: pick([
            ...roomNames,
            ...containers,
            "here",
            "nowhere",
            "inventory",
          ]),
        },
      }),
      () => ({ score: 5 }),
      ...(hasCounter ? [() => ({ add: { tally: pick([1, 1, -1]) } })] : []),
      ...ifAny(changing, () => ({ make: aState() })),
      ...ifAny(timerNames, () => ({ start: pick(timerNames) })),
      ...ifAny(timerNames, () => ({ [pick(["start", "stop"])]: pick(timerNames) })),
    ])();

  function outcome({ goes = true, withs, abouts, continues, guarded = 55 } = {}) {
    const ending = maybe(15, () =>
      pick([{ win: "Won." }, { lose: "Lost." }, goes ? { go: pick(roomNames) } : {}]),
    );
    return {
      say: "So.",
      if: maybe(guarded, condition),
      once: maybe(12, () => true),
      ...maybe(85, effect),
      ...maybe(25, effect),
      ...(withs && chance(40)
        ? { with: chance(35) ? "any" : pick(names) }
        : abouts && chance(30) && { about: "owl", known: maybe(50, condition) }),
      held: withs && chance(30) ? false : undefined,
      ...(ending ?? (continues && chance(50) && { continue: true })),
      unwise: ending?.win ? undefined : maybe(6, () => true),
    };
  }
  const outcomes = (kind) => several(1, 2, () => outcome(kind));
  const verbsAlone = () => ({ [pick(["sing", "sing", "wait"])]: outcomes({ abouts: true }) });

  const rooms = Object.fromEntries(
    roomNames.map((name) => [
      name,
      {
        exits: [],
        items: [],
        dark: maybe(25, () => chance(70) || condition(0, false)),
        scenery: maybe(15, () => ({ sign: [{ if: condition(), say: "Keep out." }, "Welcome."] })),
        actions: maybe(25, verbsAlone),
        enter: maybe(15, () => outcomes({ goes: false })),
        interrupt: maybe(6, () => outcomes({ guarded: 90 })),
      },
    ]),
  );
  for (const [at, to] of [...roomNames.entries()].slice(1)) {
    const [way, back] = WAYS[at];
    rooms[roomNames[between(0, at - 1)]].exits.push({
      to,
      way: chance(20) ? [way, WAYS[0][at - 1]] : way,
      back: maybe(85, () => chance(50) || back),
      door: names.includes("Door") && (at === 1 || chance(30)) ? "Door" : undefined,
      if: maybe(20, condition),
      hidden: maybe(25, () => true),
      say: maybe(10, () => "Through."),
    });
  }

  const opens = (name) => ({ is: pick(STATES[name]), key: maybe(70, () => pick(portable)) });
  const holds = () => ({
    holds: [],
    capacity: maybe(30, () => 1),
    accepts: maybe(25, () => some(portable, 2)),
  });
  const traits = {
    Lamp: () => ({ is: pick(STATES.Lamp), light: chance(80) || condition(0, false) }),
    Box: () => ({ ...opens("Box"), ...holds() }),
    Chest: () => ({ ...opens("Chest"), ...holds() }),
    Shelf: () => ({ surface: true, ...holds() }),
    Door: () => opens("Door"),
    Stream: () => ({ leads: maybe(30, () => pick(roomNames)) }),
    Plant: () => ({ states: STATES.Plant, is: maybe(20, () => "tall"), name: "Green Shoot" }),
  };
  const standard = (verbs) => ({
    [pick(verbs)]: outcomes({ withs: true, abouts: true, continues: true }),
  });
  const items = {};
  for (const name of names) {
    const verb = pick(["take", "drop", "examine"]);
    const actions = {
      ...maybe(45, () => ({ [pick(["rub", "sing"])]: outcomes({ withs: true, abouts: true }) })),
      ...maybe(15, () => ({ [verb]: outcomes({ continues: true }) })),
      ...maybe(25, () => standard(STANDARD_VERBS)),
      ...maybe(10, () => standard(["put"])),
      ...(wearable.length > 0 &&
        maybe(wearable.includes(name) ? 40 : 5, () => standard(["wear", "remove"]))),
    };
    items[name] = {
      fixed: fixed.includes(name),
      wearable: wearable.includes(name),
      name: maybe(15, () => [{ if: condition(), say: `Odd ${name}` }, `Plain ${name}`]),
      person: maybe(5, () => "she"),
      ...traits[name]?.(),
      actions,
    };
  }
  const inventory = [];
  for (const name of names.filter((each) => each !== "Door")) {
    const places = name === "Stream" ? some(roomNames, 2) : [pick(roomNames)];
    if (portable.includes(name) && chance(20)) inventory.push(name);
    else if (containers.length > 0 && chance(25)) items[pick(containers)].holds.push(name);
    else for (const room of places) rooms[room].items.push(name);
  }
  for (const name of inventory) items[name].worn = wearable.includes(name) && chance(50);

  const timer = () => ({
    turns: pick([1, 2, 3, 3, 6]),
    running: chance(45),
    while: maybe(40, condition),
    warn: maybe(20, () => ({ 1: "Soon." })),
    deadline: chance(35),
    // biome-ignore lint/suspicious/noThenProperty: this is the format's own key.
    then: maybe(85, outcomes),
  });
  const finish = { if: { ...condition(), ...maybe(60, condition) }, win: "Won." };
  const isRule = chance(40);
  return {
    format: 2,
    strict: chance(10),
    rooms,
    items,
    inventory,
    carry: maybe(25, () => between(1, 2)),
    counters: hasCounter ? { tally: 2 } : undefined,
    timers: Object.fromEntries(timerNames.map((name) => [name, timer()])),
    actions: { ...maybe(30, verbsAlone), ...(!isRule && { finish }) },
    every: [
      ...several(0, pick([0, 1, 2, 5]), () => outcomes({ guarded: 90 })),
      ...(isRule ? [finish] : []),
    ],
    show: maybe(10, () => ({ destinations: false })),
  };
}
