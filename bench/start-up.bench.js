// Time from launch to a game's first output, over that of a Node that only prints.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { median, PARLOUR, report } from "./measure.js";

const RUNS = 31;

/** @param {string[]} args */
async function timeToFirstOutput(args) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  await once(child.stdout, "data");
  const ms = performance.now() - start;
  child.stdin.end();
  await closed;
  return ms;
}

const WORLDS = ["house", "cloak", "cave", "erring"].map((world) => `adventure ${world}`);

for (const game of ["race", "sleuth", ...WORLDS]) {
  const under = WORLDS.includes(game) ? 100 : 60;
  const extra = [];
  // In pairs, so that a busy moment slows both alike.
  for (let run = 0; run < RUNS; run++) {
    const bare = await timeToFirstOutput(["--eval", "console.log()"]);
    extra.push((await timeToFirstOutput([PARLOUR, ...game.split(" ")])) - bare);
  }
  report(`parlour ${game}, over bare Node (median of ${RUNS})`, median(extra), "ms", { under });
}
