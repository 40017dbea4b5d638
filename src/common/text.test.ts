import { expect, test } from "vitest";
import { nearest } from "./spelling.ts";
import { counted, escapeMarkup, foldName, listed, printable, quoted } from "./text.ts";
import { parseWholeNumber } from "./whole-number.ts";

test("counts and lists read as English", () => {
  expect([counted(1, "hand"), counted(41664, "hand")]).toEqual(["1 hand", "41,664 hands"]);
  expect(listed(["a", "b", "c"], "or")).toBe("a, b or c");
});

test.each([
  ["Straße", "STRASSE"],
  ["Caf\u00e9", "CAFE\u0301"],
  ["ΟΔΟΣ", "οδοσ"],
  ["Keeper’s  Hut", " keeper's hut"],
])("%s and %s are one name", (a, b) => {
  expect(foldName(a)).toBe(foldName(b));
});

test("control sequences and markup become harmless text", () => {
  expect(printable("a\u001b[2J\u009b\r\n\tb 🗝")).toBe("a\ufffd[2J\ufffd\ufffd\n\tb 🗝");
  expect(escapeMarkup('<a href="x">&')).toBe("&#60;a href=&#34;x&#34;&#62;&#38;");
});

test("only a near spelling is suggested", () => {
  const words = ["take", "Kitchen", "look"];
  expect(["tkae", "kitchin", "xyzzy"].map((word) => nearest(word, words))).toEqual([
    "take",
    "Kitchen",
    undefined,
  ]);
});

test("whole numbers may be grouped, and nothing else is one", () => {
  const parse = (text) => parseWholeNumber(text, "The size", 1, 1000);
  expect([" 7 ", "1,000", "1_000"].map(parse)).toEqual([7, 1000, 1000]);
  for (const text of ["", "0", "1001", "1.5", "1,5", "1e2", "0x10", "-1"]) {
    expect(() => parse(text)).toThrow("The size must be a whole number from 1 to 1,000");
  }
});

test("a long quotation is not cut inside a character", () => {
  expect(quoted(`a${"😀".repeat(41)}`)).toBe(`"a${"😀".repeat(29)}…"`);
});
