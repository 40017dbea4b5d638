import fc from "fast-check";
import { expect, test } from "vitest";
import { makeLink, parseLink } from "./link.ts";

const piece = fc.oneof(
  fc.constantFrom(..."? & = : % %E0 %00 / # + - , x 0 7 1e9 __proto__ constructor".split(" ")),
  fc.constantFrom(
    ..."racer= distance= finish= seed= daily= hard= world= draft= A:1-2 house today".split(" "),
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const hash = fc
  .tuple(fc.constantFrom("", "#", "#race?", "#sleuth?", "#adventure?", "#author?"), fc.array(piece))
  .map(([start, pieces]) => start + pieces.join(""));

test("any link gives a route whose own link reads back without complaint", () => {
  fc.assert(
    fc.property(hash, (text) => {
      const { route } = parseLink(text);
      expect(parseLink(makeLink(route))).toEqual({ route });
    }),
    { numRuns: 3000 },
  );
});

test("any text survives as a seed, even once a browser has made an address of it", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (seed) => {
      const { hash } = new URL(makeLink({ screen: "sleuth", seed }), "file:///parlour.html");
      expect(parseLink(hash)).toEqual({ route: { screen: "sleuth", seed } });
    }),
  );
});

test("a link is read as people type it", () => {
  expect(parseLink("#/Adventure/?world=House")).toEqual({
    route: { screen: "adventure", world: "house" },
  });
});

test.each([
  ["#constructor", "home", 'There is no game called "constructor".'],
  ["#race?sed=1", "race", 'There is no setting "sed". Did you mean "seed"?'],
  ["#race?seed=1&seed=2", "race", 'It gives "seed" more than once.'],
  ["#sleuth?seed=1&daily=today", "sleuth", "It names two hands."],
  ["#sleuth?hard&seed=1", "sleuth", "The hard dealer holds no hand, so it takes no seed or date."],
  ["#sleuth?hard=no", "sleuth", 'For the hard dealer, write "hard=yes".'],
  ["#adventure?world=house&draft=1", "adventure", "It names two worlds."],
])("%s is refused", (link, screen, cause) => {
  expect(parseLink(link)).toEqual({
    route: { screen },
    complaint: `That link cannot be used. ${cause}`,
  });
});

test("an endless link is refused", () => {
  expect(parseLink(`#race?seed=${"x".repeat(200_000)}`).complaint).toContain("longer than");
});
