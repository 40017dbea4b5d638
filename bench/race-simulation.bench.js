// Simulated races through the one race loop: their rate, and that memory does not grow.
import { simulateRaces } from "parlour-games/race";
import { peakMegabytes, report, timed } from "./measure.js";

for (const races of [500_000, 5_000_000]) {
  const { ms } = timed(() => simulateRaces({ races, seed: "bench" }));
  const count = races.toLocaleString("en");
  report(`${count} races over 100`, races / (ms / 1000), "races/s", { atLeast: 400_000 });
  report(`peak memory after ${count}`, peakMegabytes(), "MB");
}
