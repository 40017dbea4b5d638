// How long the checker takes on real worlds and on generated ones, and how long hints take.
// The targets are for a machine that simulates a million races a second.
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { checkWorld, loadWorld, startGame } from "parlour-games/adventure";
import {
  classicWorld,
  fourRooms,
  keysAndDoors,
  lostAfter,
  switchboard,
  treasury,
} from "./generated-worlds.js";
import { peakMegabytes, report, timed } from "./measure.js";

// So that the peak memory is that of one check, and not of what earlier ones left behind.
setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../${path}.yaml`, import.meta.url), "utf8");

/** @param {string} text @param {string} verdict */
function timeCheck(text, verdict) {
  collectGarbage();
  const { result, ms } = timed(() => checkWorld(loadWorld(text)));
  if (result.verdict !== verdict)
    throw new Error(`Expected ${verdict}, but got ${result.verdict}.`);
  return { ...result, seconds: ms / 1000 };
}

/** Follows the hints to the end, and gives the time of the slowest. @param {string} text */
function slowestHint(text) {
  const game = startGame(loadWorld(text));
  let slowest = 0;
  while (game.status === "playing") {
    slowest = Math.max(slowest, timed(() => game.send("hint")).ms);
    const [, command] = /Try: (.*)/.exec(game.send("hint")) ?? [];
    if (!command) throw new Error("The hints gave out.");
    game.send(command);
  }
  return slowest;
}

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
  const { seconds, walkthrough } = timeCheck(text, verdict);
  report(`${name}: ${verdict}`, seconds, "s", { under });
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
  const slowest = Math.max(...worlds.map((text) => timeCheck(text, verdict).seconds));
  report(`35 rooms, ${name}: ${verdict}, slowest of ${worlds.length}`, slowest, "s", { under: 5 });
}

const { shortest, seconds } = timeCheck(switchboard(16), "sound");
if (!shortest) throw new Error("The shortest win was not proved.");
report("16 switches, 65,537 states: sound and shortest", seconds, "s");

for (const [name, text] of Object.entries({
  "Little Erring": erring,
  "the cave": cave,
  "the cave in format 1": oldCave,
})) {
  report(`${name}: slowest hint on the way to a win`, slowestHint(text), "ms", { under: 500 });
}
report("peak memory", peakMegabytes(), "MB", { under: 500 });
