// How long the checker takes on the shipped worlds and on generated ones.
import { readFileSync } from "node:fs";
import { checkWorld, loadWorld, startGame } from "parlour-games/adventure";
import { classicWorld, keysAndDoors, switchboard } from "./generated-worlds.js";
import { peakMegabytes, report, timed } from "./measure.js";

const SEEDS = [1, 2, 3, 4, 5];

/** @param {string} text @param {string} verdict */
function timeCheck(text, verdict) {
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

for (const [name, verdict] of Object.entries({
  erring: "sound",
  house: "sound",
  cloak: "soft-lock",
})) {
  const text = readFileSync(new URL(`../worlds/${name}.yaml`, import.meta.url), "utf8");
  report(`${name}: slowest hint on the way to a win`, slowestHint(text), "ms", { under: 1000 });
  report(`${name}: load and check`, timeCheck(text, verdict).seconds, "s", { under: 2 });
}

report("30 keys and doors in a line: sound", timeCheck(keysAndDoors(30), "sound").seconds, "s", {
  under: 2,
});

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
    SEEDS.map((seed) => classicWorld(seed, { keys, ...kind })),
  );
  const slowest = Math.max(...worlds.map((text) => timeCheck(text, verdict).seconds));
  report(`35 rooms, ${name}: ${verdict}, slowest of ${worlds.length}`, slowest, "s", { under: 10 });
}

const { shortest, seconds } = timeCheck(switchboard(16), "sound");
if (!shortest) throw new Error("The shortest win was not proved.");
report("65,537 states that never merge: sound and shortest", seconds, "s");
report("peak memory", peakMegabytes(), "MB", { under: 1000 });
