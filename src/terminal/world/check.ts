// Runs `parlour world check`.

import { stripVTControlCharacters } from "node:util";
import { DEFAULT_BUDGET, MAX_BUDGET } from "../../adventure/checker/budget.ts";
import { checkWorld } from "../../adventure/checker/check.ts";
import { explain } from "../../adventure/checker/report/explain.ts";
import type { Report, Verdict } from "../../adventure/checker/report/report.ts";
import { MAX_TRANSCRIPT_BYTES } from "../../adventure/play/transcript.ts";
import { winningActions } from "../../adventure/play/walkthrough.ts";
import type { World } from "../../adventure/rules/world.ts";
import { printable, withCommas } from "../../common/text.ts";
import { parseWholeNumber } from "../../common/whole-number.ts";
import { EXIT } from "../exit-status.ts";
import { readText } from "../files.ts";
import { paint, print, printJson, type Style } from "../output.ts";
import { withProgress } from "../progress.ts";
import { wrap, wrapCommands } from "../wrap.ts";
import { openWorld } from "./open.ts";

export interface CheckFlags {
  budget?: string;
  walkthrough?: string;
  json?: boolean;
}

const BY_VERDICT: Record<Verdict, { status: number; colour: Style }> = {
  sound: { status: 0, colour: ["bold", "green"] },
  "soft-lock": { status: EXIT.fault, colour: ["bold", "red"] },
  unwinnable: { status: EXIT.fault, colour: ["bold", "red"] },
  unknown: { status: EXIT.undecided, colour: ["bold", "yellow"] },
};

function printReport(report: Report, budget: number): void {
  const { headline, sections } = explain(report);
  print(paint(BY_VERDICT[report.verdict].colour, wrap(headline)));
  for (const { heading, commands, notes, moves = [] } of sections) {
    print(`\n${paint("bold", wrap(printable(heading)))}`);
    for (const line of wrapCommands(commands.map(printable), 2)) print(`  ${line}`);
    for (const note of [...notes, ...moves.map(({ text }) => text)])
      print(`  ${wrap(printable(note), 4)}`);
  }
  if (report.stoppedBy !== "budget" || budget === MAX_BUDGET) return;
  const more = Math.min(Math.max(budget * 10, DEFAULT_BUDGET), MAX_BUDGET);
  print(`\n${wrap(`The budget was ${withCommas(budget)}. To search on, add --budget ${more}`)}`);
}

function readWin(world: World, file: string) {
  // A game that was recorded at a terminal has colour codes in it.
  const text = stripVTControlCharacters(readText(file, MAX_TRANSCRIPT_BYTES));
  return winningActions(world, text, printable(file));
}

export function runCheck(file: string, flags: CheckFlags): void {
  const budget = parseWholeNumber(flags.budget ?? `${DEFAULT_BUDGET}`, "The budget", 1, MAX_BUDGET);
  const { world } = openWorld(file);
  const win = flags.walkthrough === undefined ? undefined : readWin(world, flags.walkthrough);
  const report = withProgress("Checking", (onProgress) =>
    checkWorld(world, { budget, onProgress }, win),
  );
  process.exitCode = BY_VERDICT[report.verdict].status;
  if (flags.json) printJson(report);
  else printReport(report, budget);
}
