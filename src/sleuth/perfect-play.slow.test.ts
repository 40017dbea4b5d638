// The proofs about perfect play that take seconds.
import { expect, test } from "vitest";
import { PAR } from "./daily.ts";
import { parseClues } from "./notation.ts";
import { evidenceFrom } from "./notebook.ts";
import { Search } from "./solver/search.ts";
import { scoreBot, strategy } from "./strategy.ts";

test("perfect play scores 413,122", () => {
  const tree = strategy();
  const perfect = (clues) => clues.reduce((node, { answer }) => node.then[answer], tree);
  const { total, mean, worst, spread } = scoreBot(perfect);
  expect([total, mean, worst, spread[10]]).toEqual([413_122, 413_122 / 41_664, 15, 9602]);
  expect(PAR).toBe(Number(mean.toFixed(2)));
});

test("without the book, the search finds that red=2 totals 47,094", () => {
  expect(new Search().best(evidenceFrom(parseClues("red=2")).hands).total).toBe(47_094);
});
