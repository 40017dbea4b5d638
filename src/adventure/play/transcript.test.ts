import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../common/input-error.ts";
import { loadWorld } from "../load/load.ts";
import { Game } from "./game.ts";
import { firstMismatch, MAX_TRANSCRIPT_COMMANDS, readTranscript } from "./transcript.ts";

const world = loadWorld(`format: 2
title: The Café
start: Hall
rooms:
  Hall:
    description: Bare boards. A screen glows.
    actions:
      boot: "It's ready.\\n> run\\n>"
      run: { win: It runs. }
`);

const mismatchIn = (text) => firstMismatch(new Game(world), readTranscript(text, "t.txt"));
const CLEAN = "The Café\n> look\nBare boards.\nA screen\n> run\nIt runs.\n";

test.each([
  ["as it is", CLEAN],
  ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["with CR", CLEAN.replaceAll("\n", "\r")],
  ["indented, with blank lines", CLEAN.replaceAll("\n", " \n\n\t")],
  ["with no space after the prompt", CLEAN.replaceAll("> ", ">")],
  ["with no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["decomposed", CLEAN.normalize("NFD")],
])("a transcript passes %s, and fails once it is wrong", (_, text) => {
  expect(mismatchIn(text)).toBeUndefined();
  expect(mismatchIn(text.replace("runs", "walks"))).toMatchObject({ command: "run" });
});

test.each([
  ["The Bar\n> look", { expected: { number: 1 }, command: undefined, isOutOfOrder: false }],
  ["> look\n\nA screen\nBare", { expected: { number: 4, text: "Bare" }, isOutOfOrder: true }],
  ["> look\nBare\nBare", { expected: { number: 3 }, isOutOfOrder: true }],
  ["> look\n> wait\nBare\nNor this", { expected: { number: 3 }, command: "wait" }],
  ["> look\nbare boards", { expected: { number: 2 } }],
])("the first mismatch in %j", (text, mismatch) => {
  expect(mismatchIn(text)).toMatchObject(mismatch);
});

test("curly quotes match straight ones", () => {
  expect(mismatchIn("> take moon\nno “moon” here\n> boot\nIt’s ready.")).toBeUndefined();
});

test("a line that the game prints next is not typed, though it starts with >", () => {
  const game = new Game(world);
  const lines = readTranscript("> boot\nready.\n> run\n>\n> run\nIt runs.", "t.txt");
  expect([firstMismatch(game, lines), game.count]).toEqual([undefined, 2]);
});

test("the limit on commands", () => {
  const most = "> z\n".repeat(MAX_TRANSCRIPT_COMMANDS);
  expect(readTranscript(most, "t.txt")).toHaveLength(100_000);
  expect(() => readTranscript(`${most}> z`, "t.txt")).toThrow("the limit is 100,000.");
  expect(() => readTranscript("look\n", "t.txt")).toThrow("t.txt has no commands.");
});

const typed = fc.constantFrom("look", "boot", "run", "undo", "save", "restore", "help", "", "take");

test("the record of any game passes", () => {
  const line = fc.oneof(typed, typed, fc.string());
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), (commands) => {
      const game = new Game(world);
      const turns = commands.map((command) => `> ${command}\n${game.send(command)}\n`);
      expect(mismatchIn([game.opening, ...turns].join("\n"))).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});

test("any text passes, is refused, or fails at a line that it has", () => {
  const marks = fc.constantFrom(">", "\n> ", "\n", "\r", " ", "\u2028", "\ufeff", "Bare");
  const piece = fc.oneof(marks, marks, typed, fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(piece, { size: "medium" }), (pieces) => {
      const text = pieces.join("");
      if (!text.split(/[\r\n]/).some((line) => line.trim().startsWith(">"))) {
        return void expect(() => mismatchIn(text)).toThrow(InputError);
      }
      const { expected } = mismatchIn(text) ?? {};
      if (expected) expect(text.split(/\r\n?|\n/)[expected.number - 1]).toContain(expected.text);
    }),
    { numRuns: 1000 },
  );
});
