// How long hints take, when they are followed to a win.
import { loadWorld, startGame } from "parlour-games/adventure";
import { collectGarbage, measured, read, reportMachine, reportTime } from "./checking.js";
import { longLine } from "./generated-worlds.js";
import { peakMegabytes, report } from "./measure.js";

/** @param {string} name @param {string} text @param {number} first the first hint's target */
function followHints(name, text, first) {
  collectGarbage();
  const game = startGame(loadWorld(text));
  const times = [];
  while (game.status === "playing") {
    const { result, ...time } = measured(() => game.hint());
    if (!result?.command) throw new Error(`The hints gave out in ${name}.`);
    times.push(time);
    game.send(result.command);
  }
  if (game.status !== "won") throw new Error(`The hints lost ${name}.`);
  const [opening, ...later] = times;
  const slowest = later.toSorted((a, b) => b.cpu - a.cpu)[0];
  if (opening) reportTime(`${name}: first hint`, opening, first);
  if (slowest) reportTime(`  the slowest of ${later.length} more`, slowest, 0.5);
}

reportMachine();
for (const path of ["worlds/erring", "worlds/cave", "test/fixtures/classics/cave-format-1"])
  followHints(path.split("/").at(-1) ?? "", read(path), 0.5);
for (const path of [
  "games/observatory",
  "games/observatory-lit",
  "games/observatory-mended",
  "classics/adventureland",
  "classics/white-house",
  "games/manor-30",
  "games/manor-100",
]) {
  followHints(path.split("/")[1] ?? "", read(`test/fixtures/${path}`), 3);
}
followHints("a line of 1,000 rooms", longLine(1000), 3);

const line = startGame(loadWorld(longLine(3000)));
reportTime(
  "a line of 3,000 rooms: first hint",
  measured(() => line.hint()),
  3,
);

const cave = startGame(loadWorld(read("worlds/cave")));
cave.send("in. take lamp. turn on lamp");
while (cave.count < 322) cave.send("wait");
const { result, ...time } = measured(() => cave.hint());
reportTime(`the cave, lamp low: ${result?.kind}, ${result?.undos} undos`, time);
report("peak memory", peakMegabytes(), "MB", { under: 500 });
