// Runs `parlour world check`.

import { DEFAULT_BUDGET, MAX_BUDGET } from "../../adventure/checker/budget.ts";
import { checkWorld } from "../../adventure/checker/check.ts";
import { explain } from "../../adventure/checker/report/explain.ts";
import type { Report, Verdict } from "../../adventure/checker/report/report.ts";
import { printable, withCommas } from "../../common/text.ts";
import { parseWholeNumber } from "../../common/whole-number.ts";
import { EXIT } from "../exit-status.ts";
import { paint, print, printJson, type Style } from "../output.ts";
import { withProgress } from "../progress.ts";
import { wrap, wrapCommands } from "../wrap.ts";
import { openWorld } from "./open.ts";

export interface CheckFlags {
  budget?: string;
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
  for (const { heading, commands, notes } of sections) {
    print(`\n${paint("bold", wrap(printable(heading)))}`);
    for (const line of wrapCommands(commands.map(printable), 2)) print(`  ${line}`);
    for (const note of notes) print(`  ${wrap(printable(note), 4)}`);
  }
  if (report.stoppedBy !== "budget" || budget === MAX_BUDGET) return;
  const more = Math.min(Math.max(budget * 10, DEFAULT_BUDGET), MAX_BUDGET);
  print(`\n${wrap(`The budget was ${withCommas(budget)}. To search on, add --budget ${more}`)}`);
}

export function runCheck(file: string, flags: CheckFlags): void {
  const budget = parseWholeNumber(flags.budget ?? `${DEFAULT_BUDGET}`, "The budget", 1, MAX_BUDGET);
  const { world } = openWorld(file);
  const report = withProgress("Checking", (onProgress) =>
    checkWorld(world, { budget, onProgress }),
  );
  process.exitCode = BY_VERDICT[report.verdict].status;
  if (flags.json) printJson(report);
  else printReport(report, budget);
}
