// Runs `parlour world test`.
import { stripVTControlCharacters } from "node:util";
import { startGame } from "../../adventure/play/start-game.ts";
import {
  firstMismatch,
  MAX_TRANSCRIPT_BYTES,
  type Mismatch,
  readTranscript,
} from "../../adventure/play/transcript.ts";
import { counted, printable, quoted } from "../../common/text.ts";
import { EXIT } from "../exit-status.ts";
import { readText } from "../files.ts";
import { print } from "../output.ts";
import { openWorld } from "./open.ts";

const indented = (text: string) => text.replace(/^(?=.)/gm, "  ");

function describeMismatch(file: string, mismatch: Mismatch): string {
  const { expected, command, reply, isOutOfOrder } = mismatch;
  const source = command === undefined ? "the opening" : `the reply to ${quoted(command)}`;
  const fault = isOutOfOrder ? `is in ${source}, but not in this order` : `is not in ${source}`;
  return [
    `${file}:${expected.number}: This line ${fault}:`,
    indented(expected.text),
    ...(reply ? ["The game said:", indented(reply)] : ["The game said nothing."]),
  ].join("\n");
}

export function runTranscripts(worldFile: string, files: readonly string[]): void {
  const { world } = openWorld(worldFile);
  for (const file of files) {
    // A game that was recorded at a terminal has colour codes in it.
    const text = stripVTControlCharacters(readText(file, MAX_TRANSCRIPT_BYTES));
    const lines = readTranscript(text, printable(file));
    const game = startGame(world);
    const mismatch = firstMismatch(game, lines);
    if (mismatch) process.exitCode = EXIT.fault;
    const ending = game.status === "won" || game.status === "lost" ? `, ${game.status}` : "";
    const passed = `${file}: passed (${counted(game.count, "action")}${ending}).`;
    print(printable(mismatch ? describeMismatch(file, mismatch) : passed));
  }
}
