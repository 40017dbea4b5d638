// How long scoreBot takes to play a bot on all 41,664 hands.
import { advise, Colour, notebook, Shape, scoreBot } from "parlour-games/sleuth";
import { peakMegabytes, report, timed } from "./measure.js";

/** @type {import("parlour-games/sleuth").Move[]} */
const opening = [
  ...[Colour.RED, Colour.BLUE, Colour.GREEN].map((colour) => ({ ask: { colour } })),
  ...[Shape.HEXAGON, Shape.CIRCLE, Shape.DIAMOND].map((shape) => ({ ask: { shape } })),
];

/** @type {import("parlour-games/sleuth").Bot} The bot of docs/sleuth.md. */
const hopeful = (clues) => {
  const open = notebook(clues).cards.filter(({ status }) => status === "possible");
  const likeliest = open.reduce((best, entry) => (entry.chance > best.chance ? entry : best));
  return opening[clues.length] ?? { guess: likeliest.card };
};

const manual = timed(() => scoreBot(hopeful));
report(`the manual's bot, mean ${manual.result.mean.toFixed(2)}`, manual.ms / 1000, "s", {
  under: 20,
});
const perfect = timed(() => scoreBot((clues) => advise(clues).move));
report(
  `following advise, total ${perfect.result.total.toLocaleString("en")}`,
  perfect.ms / 1000,
  "s",
);
report("peak memory", peakMegabytes(), "MB");
