import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../common/input-error.ts";
import { checkAndRunRace as runRace } from "./options.ts";
import { parseDistances, parseField, parseRules, parseSteps } from "./parse.ts";

const names = (...teams) => parseField(teams).map(({ name }) => name);

test("a count, even of one, numbers the names", () => {
  expect(names("A:1-2", "B:1-2x1", "C:0-1x2")).toEqual(["A", "B1", "C1", "C2"]);
});

test("each option is a team, however its name ends", () => {
  expect(parseField(["A1:1-2", "A2:1-2"]).map(({ team }) => team)).toEqual(["A1", "A2"]);
});

test("the default field, typed out, runs the same race", () => {
  const field = parseField(["BluePlayer:4-8x3", "RedPlayer:1-10x3"]);
  expect(runRace({ field, seed: "s" })).toEqual(runRace({ seed: "s" }));
});

test.each([" Max : 0 - 12 x 2 ", "Max:0–12X2", "Max:00−12x2", "Max：０－１２ｘ２"])(
  "%s reads as if typed cleanly",
  (text) => expect(parseField([text])).toEqual(parseField(["Max:0-12x2"])),
);

test.each([
  ["2d6", { min: 2, max: 12, weights: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1] }],
  [" 3 D 2 − 1", { min: 2, max: 5, weights: [1, 3, 3, 1] }],
  ["d8+1", { min: 2, max: 9 }],
  ["d2+d3", { min: 2, max: 5, weights: [1, 2, 2, 1] }],
  ["3+d4", { min: 4, max: 7 }],
  ["10 - d4", { min: 6, max: 9 }],
  ["d2-d2+1", { min: 0, max: 2, weights: [1, 2, 1] }],
  ["D%", { min: 1, max: 100 }],
  ["5", { min: 5, max: 5 }],
  ["3, 0, 0,", { min: 0, max: 3, weights: [2, 0, 0, 1] }],
  ["1,3,2", { min: 1, max: 3 }],
  ["0-1,000", { min: 0, max: 1000 }],
])("the steps %j", (text, steps) => expect(parseSteps(text)).toEqual(steps));

test("dice and lists take a count", () => {
  expect(names("Die:d8+1x2", "Fox:3d4-1", "Hare:0,0,20x2", "Ox:5x1", "Cent:d%x1").join()).toBe(
    "Die1,Die2,Fox,Hare1,Hare2,Ox1,Cent1",
  );
});

test("any sum of dice has the weights that rolling them every way gives", () => {
  const dice = fc.tuple(fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: 5 }));
  const term = fc.tuple(fc.constantFrom(1, 1, -1), fc.oneof(dice, fc.nat(12)));
  const sums = fc.tuple(dice, fc.array(term, { maxLength: 3 }), fc.constantFrom("", " "));
  const property = fc.property(sums, ([first, rest, gap]) => {
    let [text, totals] = ["", [0]];
    for (const [sign, part] of [[1, first], ...rest]) {
      text += `${text && `${gap}${sign > 0 ? "+" : "-"}${gap}`}${[part].flat().join("d")}`;
      const [count, sides] = Array.isArray(part) ? part : [1, 1];
      const faces = Array.isArray(part) ? Array.from({ length: sides }, (_, at) => at + 1) : [part];
      for (let die = 0; die < count; die++) {
        totals = totals.flatMap((sum) => faces.map((face) => sum + sign * face));
      }
    }
    totals.sort((a, b) => a - b);
    const [min, max] = [totals[0], totals.at(-1)];
    if (min < 0 || max === 0) return void expect(() => parseSteps(text)).toThrow(InputError);
    const ways = Array(max - min + 1).fill(0);
    for (const sum of totals) ways[sum - min]++;
    const weights = new Set(ways).size > 1 ? ways : undefined;
    expect(parseSteps(text)).toEqual({ min, max, weights });
  });
  fc.assert(property, { numRuns: 300 });
});

test("names may be in any script", () => {
  const typed = ["亀", "Зая", "أرنب", "🐢", "Old  Tom", "__proto__", "Zoe\u0308"];
  expect(names(...typed.map((name) => `${name}:1-2`))).toEqual(
    typed.with(4, "Old Tom").with(6, "Zo\u00eb"),
  );
});

test("the limits themselves are accepted", () => {
  const rules = parseRules({ racer: ["A:0-1,000x200"], distance: "1,000,000", finish: "Reach" });
  expect([rules.field.length, rules.distance, rules.finish]).toEqual([200, 1e6, "reach"]);
  expect(names("A:100d10", "B:d1000", "C:4d2-4", `D:${"0,".repeat(99)}1`).length).toBe(4);
  const crawl = (distance) => parseRules({ racer: ["A:0,0,0,1"], distance, finish: "reach" });
  expect(crawl("625,000").distance).toBe(625_000);
  expect(() => crawl("625,001")).toThrow("about 2,500,004 turns");
});

test.each([
  [["A:8-4"], "reversed"],
  [["A:0-0"], "cannot move"],
  [["A:1-six"], "longest step"],
  [["A:1.5-3"], "shortest step"],
  [["A:-1-3"], "shortest step"],
  [["A:1-1001"], "to 1,000"],
  [["A:1-6x0"], "count"],
  [["A:1-6x"], "count"],
  [["A:1-6x99999999999"], "to 200"],
  [["A:1-6x200", "B:1-6"], "201 racers"],
  ...["d6*10", "d6×10", "1-6 × 3", "2*d6", "0,1·2"].map((steps) => [
    [`A:${steps}`],
    "could mean more racers or longer steps",
  ]),
  [["A:0"], "cannot move"],
  [["A:1001"], "to 1,000"],
  [["A:50d2+51d2"], "too many dice"],
  [["A:d1000+d2-1"], "could step 1,001"],
  [["A:d6,d8"], "Cannot read"],
  [["A:3+4"], "a range such as 4-8, dice such as"],
  [["A"], "NAME:STEPS"],
  [["A:d4-2"], "could step -1: a step cannot be negative"],
  [["A:0,-1,5"], 'Each step of "A" must be a whole number from 0 to 1,000, not "-1"'],
  [["A:d1-1"], "cannot move"],
  [["A:0,0"], "cannot move"],
  [["A:0d6"], "number of dice"],
  [["A:101d2"], "from 1 to 100,"],
  [["A:2d0"], "number of sides"],
  [["A:10d100+1"], "could step 1,001"],
  [["A:d6-d4"], "could step -3"],
  [["A:2d6+"], "dice such as 2d6+1"],
  [["A:1,,2"], "Each step"],
  [["A:0,1,000"], "write 1000"],
  [["A:0,1001"], "to 1,000"],
  [[`A:${"1,".repeat(101)}`], "has 101 steps"],
  [["A:1-6,B:1-6"], "more than one colon"],
  [[":1-6"], "needs a name"],
  [["\u200b:1-6"], "needs a name"],
  [["A\u001b[2J:1-6"], "control character"],
  [[`${"n".repeat(41)}:1-6`], "too long"],
  [["A:1-6", "a:2-3x2"], '"a" is repeated'],
  [["A:1-6x11", "A1:1-6x1"], '"A11" is repeated'],
  [["A:1-6x2", "A2:1-6"], '"A2" is repeated'],
])("%j is refused: %s", (teams, cause) => {
  expect(() => parseField(teams)).toThrow(cause);
});

test("distances are separated by commas or spaces", () => {
  expect(parseDistances("10, 100 1_000,")).toEqual([10, 100, 1000]);
  expect(() => parseDistances("100,1,000")).toThrow("write 1000");
  expect(() => parseDistances(",")).toThrow("from 1 to 12 distances");
  expect(() => parseDistances("5,".repeat(13))).toThrow("not 13");
});

test("any text is read or refused, and never crashes", () => {
  const piece = fc.oneof(fc.constantFrom(..."A:-+dx×%–, 019"), fc.string({ unit: "binary" }));
  const noise = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
  const number = fc.oneof({ weight: 4, arbitrary: fc.nat(12).map(String) }, noise);
  const team = fc
    .tuple(fc.oneof(fc.constant("A"), noise), fc.nat(3), number, number, number)
    .map(
      ([n, form, a, b, c]) =>
        `${n}:${[`${a}-${b}x`, `${a}d${b}+`, `${a}d${b}-`, `${a},${b},`][form]}${c}`,
    );
  const parsers = [(text) => runRace({ field: parseField([text]) }), parseDistances];
  const property = fc.property(fc.oneof(team, noise), fc.constantFrom(...parsers), (text, read) => {
    try {
      read(text);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { numRuns: 3000 });
});
