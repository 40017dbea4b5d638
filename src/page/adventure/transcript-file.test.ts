import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadWorld } from "../../adventure/load/load.ts";
import { Game } from "../../adventure/play/game.ts";
import { firstMismatch, readTranscript } from "../../adventure/play/transcript.ts";
import { transcriptOf } from "./transcript-file.ts";

test("a whole game's transcript passes as a test, with or without the lines that were typed", () => {
  const world = loadWorld(readFileSync("worlds/cave.yaml", "utf8"));
  const moves = readFileSync("test/walkthroughs/cave.txt", "utf8").trim().split("\n");
  const lines = [
    "frobnicate",
    "take",
    "",
    "hint",
    "save",
    ...moves.map((each) => each.replace(/^> /, "")),
  ];
  const game = new Game(world);
  for (const line of lines) game.send(line);
  for (const typed of [lines, []]) {
    const text = transcriptOf(game, typed);
    const again = new Game(world);
    expect(firstMismatch(again, readTranscript(text, "cave.txt"))).toBeUndefined();
    expect([again.status, text.includes("> frobnicate")]).toEqual(["won", typed === lines]);
  }
});
