// How long a player waits for a hint and for a review, after random play.
import { advise, review } from "parlour-games/sleuth";
import { median, peakMegabytes, report, timed } from "./measure.js";
import { fifteenMoves, randomPositions } from "./sleuth-games.js";

const GAMES = 60;
const REVIEWS = 20;

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, at) => at);

// First, so that no hint has done any of their work.
const reviews = upTo(REVIEWS)
  .map(fifteenMoves)
  .map((clues) => timed(() => review(clues)).ms / 1000);
report(`review of 15 moves, median of ${REVIEWS}`, median(reviews), "s");
report(`review of 15 moves, worst of ${REVIEWS}`, Math.max(...reviews), "s", { under: 3 });

const hints = upTo(GAMES).flatMap((game) =>
  Array.from(randomPositions(game), ({ clues }) => timed(() => advise(clues)).ms),
);
const sample = `${hints.length.toLocaleString("en")} positions from ${GAMES} games`;
report(`hint, median of ${sample}`, median(hints), "ms", { under: 100 });
report(`hint, worst of ${sample}`, Math.max(...hints), "ms", { under: 1000 });
report("peak memory", peakMegabytes(), "MB", { under: 300 });
