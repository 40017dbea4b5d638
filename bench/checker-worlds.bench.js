// How long the checker takes on the shipped worlds, and on generated ones that stress one thing.
import { read, reportMachine, reportTime, timeCheck } from "./checking.js";
import {
  classicWorld,
  fourRooms,
  keysAndDoors,
  lostAfter,
  switchboard,
  treasury,
} from "./generated-worlds.js";
import { peakMegabytes, report } from "./measure.js";

reportMachine();
const [erring, cave, oldCave] = [
  "worlds/erring",
  "worlds/cave",
  "test/fixtures/classics/cave-format-1",
].map(read);
if (!erring || !cave || !oldCave) throw new Error("A world is empty.");

/** @type {[name: string, text: string, verdict: string, seconds: number, actions?: number][]} */
const WORLDS = [
  ["the house", read("worlds/house"), "sound", 1],
  ["Cloak", read("worlds/cloak"), "soft-lock", 1],
  ["four rooms joined by go", fourRooms(), "sound", 1],
  ["20 treasures", treasury(20), "sound", 1],
  ["60 switches", switchboard(60), "sound", 1],
  ["Little Erring", erring, "sound", 1, 75],
  ["Erring, carry 5", `${erring}\ncarry: 5`, "sound", 2],
  ["Erring, carry 3", `${erring}\ncarry: 3`, "unwinnable", 2],
  ["Erring, lost after 400", lostAfter(erring, 400), "unknown", 5, 400],
  ["the cave in format 1", oldCave, "soft-lock", 5, 90],
  [
    "the same, no battery",
    oldCave.replace(/&tick\n( {6}-.*\n)+/, "&tick []\n"),
    "soft-lock",
    5,
    90,
  ],
  ["the cave", cave, "sound", 10],
  ["the underground empire", read("test/fixtures/classics/underground"), "soft-lock", 15, 87],
  ["30 keys and doors", keysAndDoors(30), "sound", 2],
];
for (const [name, text, verdict, under, actions] of WORLDS) {
  const { walkthrough, ...time } = timeCheck(text, verdict);
  reportTime(`${name}: ${verdict}`, time, under);
  if (actions)
    report("  its walkthrough", walkthrough?.length ?? Infinity, "actions", { under: actions + 1 });
}

/** @type {[string, string, Omit<Parameters<typeof classicWorld>[1], "keys">][]} */
const KINDS = [
  ["branching", "sound", {}],
  ["keys that melt", "soft-lock", { fragile: true }],
  ["dark wing", "sound", { darkWing: true }],
  ["open chute", "soft-lock", { chute: "open" }],
  ["guarded chute", "sound", { chute: "guarded" }],
];
for (const [name, verdict, kind] of KINDS) {
  const worlds = [12, 29].flatMap((keys) =>
    [1, 2, 3, 4, 5].map((seed) => classicWorld(seed, { keys, ...kind })),
  );
  const slowest = worlds
    .map((text) => timeCheck(text, verdict))
    .reduce((a, b) => (a.cpu > b.cpu ? a : b));
  reportTime(`35 rooms, ${name}: ${verdict}, slowest of ${worlds.length}`, slowest, 5);
}

const { shortest, ...time } = timeCheck(switchboard(16), "sound");
if (!shortest) throw new Error("The shortest win was not proved.");
reportTime("16 switches, 65,537 states: sound, shortest", time);

report("peak memory", peakMegabytes(), "MB", { under: 500 });
