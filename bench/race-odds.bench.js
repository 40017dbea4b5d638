// The exact odds: their error against reference values, and their time and memory.
import { parseField, raceOdds } from "parlour-games/race";
import { peakMegabytes, report, timed } from "./measure.js";

// First, so that nothing has been warmed up.
report("odds over 1,000, first call", timed(() => raceOdds({ distance: 1000 })).ms, "ms", {
  under: 20,
});

const redsFirst = parseField(["RedPlayer:1-10x3", "BluePlayer:4-8x3"]);
const references = [
  { odds: raceOdds(), blue: 0.738267249859, turns: 16.065014668 },
  { odds: raceOdds({ distance: 1000 }), blue: 0.985206150238, turns: 164.670102597 },
  { odds: raceOdds({ finish: "reach" }), blue: 0.737436503892, turns: 15.902163702 },
  { odds: raceOdds({ field: redsFirst }), blue: 0.513666590292, turns: 16.065014668 },
];
const chanceErrors = references.map(({ odds, blue }) =>
  Math.abs((odds.teams.find(({ name }) => name === "BluePlayer")?.win ?? 0) - blue),
);
const turnErrors = references.map(({ odds, turns }) => Math.abs(odds.meanTurns - turns));
report("largest error in a chance (references have 12 places)", Math.max(...chanceErrors), "", {
  under: 1e-10,
});
report("largest error in mean turns (references have 9 places)", Math.max(...turnErrors), "", {
  under: 5e-10,
});

report("odds over 100,000", timed(() => raceOdds({ distance: 100_000 })).ms / 1000, "s", {
  under: 3,
});
const dice = parseField(["Dice:2d6x3", "Hare:0,0,20x3"]);
const weighted = timed(() => raceOdds({ field: dice, distance: 10_000 }));
report("odds of 2d6 against 0,0,20 over 10,000", weighted.ms, "ms");
report("peak memory", peakMegabytes(), "MB", { under: 200 });
