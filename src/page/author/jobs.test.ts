import { expect, test } from "vitest";
import { DEFAULT_BUDGET } from "../../adventure/checker/budget.ts";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { verdict } from "./jobs.ts";

function search(known) {
  const sent = [];
  const request = { text: SHIPPED_WORLDS.get("cloak"), longer: { budget: DEFAULT_BUDGET, known } };
  const last = verdict(request, (_, soFar) => soFar && sent.push(soFar));
  return { sent, last };
}

test("a search sends what it finds on the way, but never less than the search before found", () => {
  const { sent, last } = search(0);
  expect(sent[0].sections.some(({ commands }) => commands.length > 0)).toBe(true);
  expect(JSON.stringify(sent.map(({ sections }) => sections))).not.toContain("ran out");
  expect(search(last.known).sent).toEqual([]);
});
