import fc from "fast-check";
import { expect, test } from "vitest";
import { ADVENTURE } from "./adventure.ts";
import { applyChecks } from "./check.ts";
import { MARATHON, RACE } from "./race.ts";
import { readResults } from "./race-results.ts";
import { SLEUTH } from "./sleuth.ts";

/** Each is printed for a marathon and then a race. W is the winner, T the turns and D the distance. */
test.each([
  "('W', T)",
  "[ 'W', T ]",
  "W,T",
  "T W",
  "W\nT",
  '{"winner":"W","turns":T}',
  "W won in T turns.",
  "After T turns, W wins with 103 miles, 15 ahead.",
  "Race 1 (D miles): W, T",
  "W wins! Position: 1003 Turns: T",
  "W wins on the Tth turn",
  "W took T turns, with a last step of 8",
  "Turns: T\nWinner: W",
  "Winner: W\n\nNumber of turns taken: T",
  "D miles\nThe winner is W\nIt was close!\nIt took T turns",
  "W crosses the D mile line and wins!\nturns = T",
  "W gewinnt nach T Runden (0.016 s)",
  "W wins the race over D miles in T turns (seed 23456789).",
  "Racers: BluePlayer1, RedPlayer1\nW: T",
  "Turn 1\nBluePlayer1 at 7\nTurn 2: RedPlayer2 at 16\nW wins in T turns",
  "W wins!\n('W', T)",
  "First to D wins!\nW returned after T turns",
])("reads %j", (template) => {
  const races = [
    { winner: "BluePlayer2", turns: 161, distance: "1,000" },
    { winner: "Red Player 3", turns: 18, distance: "100" },
  ];
  const texts = races.map(({ winner, turns, distance }) =>
    template
      .replace(/\bW\b/g, winner)
      .replace(/\bT(?=\b|th)/g, turns)
      .replace(/\bD\b/g, distance),
  );
  const wanted = races.map(({ winner, turns }) => ({ winner, turns }));
  expect(readResults(texts.join("\n"), 2)).toMatchObject(wanted);
  expect(readResults(texts[1], 1)).toMatchObject([wanted[1]]);
});

const WORDS = [
  ...[
    "BluePlayer1",
    "red 2",
    " wins ",
    " turns ",
    "0",
    "16",
    "165",
    "9".repeat(400),
    "\n",
    "\n",
    " ",
    ",",
  ],
  ...["Kitchen", "Fork", "Pizza Cutter", "> ", "Welcome to Sleuth!\n", "The player has the card"],
  ...[
    "Would you like to:\n",
    "Which option would you like? ",
    "Which colour",
    "Enter a number: ",
    "1. ",
  ],
];
const output = fc
  .array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...WORDS) }, fc.string({ unit: "binary" })),
    { maxLength: 40, size: "max" },
  )
  .map((words) => words.join(""));

test.each(Object.entries({ RACE, MARATHON, ADVENTURE, SLEUTH }))(
  "%s: nonsense is marked, and never in full",
  async (_, exercise) => {
    await fc.assert(
      fc.asyncProperty(fc.array(output, { minLength: 1 }), async (outputs) => {
        let runs = 0;
        const run = async () => ({ output: outputs[runs++ % outputs.length], log: outputs[0] });
        const results = await applyChecks(exercise, { run, async nextSecond() {} });
        expect(results.some(({ status }) => status === "not met")).toBe(true);
      }),
      { numRuns: 50 },
    );
  },
);
