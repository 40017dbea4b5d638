// How far an estimated score is from the exact one, which the full search is left to find.
import { advise } from "parlour-games/sleuth";
import { register } from "tsx/esm/api";
import { report } from "./measure.js";
import { randomPositions } from "./sleuth-games.js";

// The package does not export the solver's parts, so they are read from the source.
register();
const { evidenceFrom } = await import("../src/sleuth/notebook.ts");
const { canonical } = await import("../src/sleuth/solver/symmetry.ts");
const { allHands, split } = await import("../src/sleuth/solver/hands.ts");
const { Search } = await import("../src/sleuth/solver/search.ts");
const { estimate, solve } = await import("../src/sleuth/solver/solver.ts");

const GAMES = 20;
/** Much past this, a lopsided position takes minutes to solve. */
const MOST_HANDS = 1000;

/**
 * @param {string} sample
 * @param {number[]} errors
 */
function reportErrors(sample, errors) {
  const mean = errors.reduce((sum, error) => sum + error, 0) / errors.length;
  report(`${errors.length} ${sample}, mean error`, mean, "points");
  report(`${errors.length} ${sample}, worst`, Math.max(...errors), "points", { under: 0.25 });
}

const search = new Search({ capacity: 2 ** 22 });
const afterRandomPlay = Array.from({ length: GAMES }, (_, game) => [...randomPositions(game)])
  .flat()
  .filter(({ clues, hands }) => hands <= MOST_HANDS && !advise(clues).exact)
  .map(({ clues, hands }) => {
    const exact = search.best(evidenceFrom(clues).hands).total / hands;
    return Math.abs(advise(clues).expected - exact);
  });
reportErrors("random positions of 301 to 1,000 hands", afterRandomPlay);

/** @type {Map<string, number>} The book knows the largest positions, so it gives their exact totals. */
const onTheBestLine = new Map();

/** @param {readonly number[]} position */
function followBestLine(position) {
  if (position.length <= 300) return;
  const { hands, key } = canonical(position);
  if (onTheBestLine.has(key)) return;
  const { move, total } = solve(hands);
  onTheBestLine.set(key, Math.abs(estimate(hands).total - total) / hands.length);
  for (const part of split(hands, move)) followBestLine(part);
}

followBestLine(allHands());
reportErrors("book positions of 301 to 41,664 hands", [...onTheBestLine.values()]);
