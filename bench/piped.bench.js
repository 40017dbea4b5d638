// A long piped game should take time in proportion to its length.
import { execFileSync } from "node:child_process";
import { PARLOUR, report, timed } from "./measure.js";

const ROUNDS = {
  adventure: "kitchen,take all,x fork,undo,drop all,map,frob,look,exit,study".split(","),
  sleuth: "1,1,1,x,2,1,1,1,x,x".split(","),
};

for (const [game, round] of Object.entries(ROUNDS)) {
  const [short = 0, long = 0] = [10_000, 100_000].map((lines) => {
    const input = `${round.join("\n")}\n`.repeat(lines / round.length);
    const play = () =>
      execFileSync(process.execPath, [PARLOUR, game], { input, maxBuffer: 1 << 30 });
    const { ms } = timed(play);
    report(`parlour ${game}, ${lines.toLocaleString("en")} lines`, ms, "ms");
    return ms;
  });
  report("  ten times the lines take", long / short, "times", { under: 12 });
}
