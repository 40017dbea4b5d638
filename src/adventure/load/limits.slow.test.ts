// Files at and past the limits, and files made at random.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { printable } from "../../common/text.ts";
import { drawMap } from "../map/draw.ts";
import { worldMap } from "../map/world-map.ts";
import { MAX_PROBLEMS, MAX_TOKENS, MAX_WORLD_BYTES } from "./limits.ts";
import { readWorld } from "./load.ts";
import { SHIPPED_WORLDS } from "./shipped.ts";

const HALL = "title: T\nstart: Hall\nrooms:\n  Hall:\n    description: Bare.\n";
const causes = (text) => readWorld(text).problems.map(({ message }) => message);
const only = (cause) => [expect.stringContaining(cause)];
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

test("size, in bytes and in tokens", () => {
  const padded = (size) => `${HALL}#`.padEnd(size, "x");
  expect(causes(padded(MAX_WORLD_BYTES))).toEqual([]);
  expect(causes(`${padded(MAX_WORLD_BYTES - 1)}é`)).toEqual(only("10 MB"));
  expect(causes("[".repeat(MAX_TOKENS + 1))).toEqual(only("3,000,000 YAML tokens"));
});

test("a list long enough to be compacted as it is parsed keeps every entry", () => {
  const styles = [
    (n) => `w${n}`,
    (n) => ` "w${n}" `,
    (n) => `w${n} # note\n `,
    (n) => `\n 'w${n}'`,
  ];
  const written = Array.from({ length: 30_000 }, (_, n) => styles[n % 4](n));
  const { world } = readWorld(
    `${HALL}items:\n Cup: { description: d, words: [ ${written.join(",").replaceAll("\n", "\n ")} ] }`,
  );
  expect(world.items.get("Cup").words).toEqual(written.map((_, n) => `w${n}`));
});

test("a flood of errors is cut short", () => {
  const slips = causes(
    HALL + lines(5_000, (n) => `  Room ${n}: { description: d, exits: Rom ${n} }`),
  );
  expect(slips).toHaveLength(MAX_PROBLEMS + 1);
  expect(slips[0]).toContain('Did you mean "Room 0"?');
  expect(causes(lines(5_000, () => "- @"))).toHaveLength(MAX_PROBLEMS);
});

/** Either a world that can be used, or errors that lie in the file and are safe to print. */
function expectWorldOrErrors(text) {
  const { world, problems } = readWorld(text);
  expect(problems.some(({ severity }) => severity === "error")).toBe(world === undefined);
  for (const { line, column, message } of problems) {
    expect(Math.min(line, column)).toBeGreaterThanOrEqual(1);
    expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    expect(message).toBe(printable(message).replaceAll("\n", ""));
  }
  if (world) expect(drawMap(worldMap(world))).not.toMatch(/NaN|Infinity/);
}

const cloak = SHIPPED_WORLDS.get("cloak");
const scrap = fc.oneof(
  fc.constantFrom(
    ..."\n\t\r\0\x1b\ufeff:-?,[]{}#&*!|>'\"%@\\",
    ": ",
    "- ",
    "  ",
    "\n---\n",
    "<<: ",
  ),
  fc.constantFrom("&a ", "*a", "*reading", "!!map ", "!!set ", "Cloak", "__proto__", "format: "),
  fc.string({ unit: "binary", maxLength: 3 }),
);

test("fuzz: scraps of YAML", () => {
  const soup = fc.array(scrap, { maxLength: 30, size: "max" }).map((scraps) => scraps.join(""));
  fc.assert(
    fc.property(fc.constantFrom("", HALL), soup, (a, b) => expectWorldOrErrors(a + b)),
    { numRuns: 1_000 },
  );
});

test("fuzz: slips of the keyboard", () => {
  const slips = fc.array(fc.tuple(fc.nat(cloak.length), fc.nat(8), scrap), { maxLength: 3 });
  const slip = (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut);
  fc.assert(
    fc.property(slips, (all) => expectWorldOrErrors(all.reduce(slip, cloak))),
    { numRuns: 200 },
  );
});

test("fuzz: any value in any place", () => {
  const data = parse(cloak);
  const swap = (place, value) => {
    let at = 0;
    return JSON.stringify(data, (_, old) => (at++ === place ? value : old));
  };
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("Bar", "Hook", [], {}));
  fc.assert(
    fc.property(fc.nat(140), values, (place, value) => expectWorldOrErrors(swap(place, value))),
    { numRuns: 200 },
  );
});
