// Small files that ask for too much.
import { expect, test } from "vitest";
import { MAX_DEPTH } from "./limits.ts";
import { readWorld } from "./load.ts";

const HALL = "title: T\nstart: Hall\nrooms:\n  Hall:\n    description: Bare.\n";
const causes = (text) => readWorld(text).problems.map(({ message }) => message);
const only = (cause) => [expect.stringContaining(cause)];
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

test("nesting, written out or by alias", () => {
  const nested = (depth) =>
    `${HALL}    dark: ${"{not: ".repeat(depth - 4)}{}${"}".repeat(depth - 4)}`;
  expect(causes(nested(MAX_DEPTH))).toEqual([]);
  expect(causes(nested(MAX_DEPTH + 1))).toEqual(only("64 levels"));
  expect(causes("[".repeat(100_000))).toEqual(only("64 levels"));
  expect(causes("- ".repeat(100_000))).toEqual(only("64 levels"));
  expect(causes(`a: &a0 x\n${lines(99, (n) => `a: &a${n + 1} [*a${n}]`)}`)).toEqual(
    only("64 levels"),
  );
});

test("aliases that multiply, repeat a long text, or contain themselves", () => {
  const doubling = lines(30, (n) => `a: &a${n + 1} [*a${n}, *a${n}]`);
  expect(causes(`a: &a0 x\n${doubling}`)).toEqual(only("1,000,000 values"));
  expect(causes(`a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(100)}]`)).toEqual(only("10 MB"));
  expect(causes(`${HALL}    dark: &a { not: *a }`)).toEqual(only("there is none"));
});
