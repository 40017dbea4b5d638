// An author's work for a worker. Each job is handed the world's text.

import { DEFAULT_BUDGET } from "../../adventure/checker/budget.ts";
import { checkWorld } from "../../adventure/checker/check.ts";
import { explain, type Section } from "../../adventure/checker/report/explain.ts";
import type { Report } from "../../adventure/checker/report/report.ts";
import { loadWorld, readWorld } from "../../adventure/load/load.ts";
import { drawMap } from "../../adventure/map/draw.ts";
import { worldMap } from "../../adventure/map/world-map.ts";
import type { ProgressCallback } from "../work/worker.ts";

/** The title is missing if there is any error. */
export function validate(text: string) {
  const { world, problems } = readWorld(text);
  return { title: world?.title, problems };
}

/** Enough to settle most worlds. Given more, the checker would spend it seeking a shorter win. */
const QUICK_BUDGET = DEFAULT_BUDGET / 100;

interface VerdictRequest {
  text: string;
  /** Given when the author asks for a longer search. */
  budget: number | undefined;
}

function findingsIn(report: Report, text: string) {
  const { headline, sections } = explain(report);
  const softLockOf = ({ commands }: Section) =>
    report.softLocks.find(({ path }) => path === commands);
  return {
    text,
    verdict: report.verdict,
    mayImprove: report.stoppedBy === "budget" || (report.walkthrough !== null && !report.shortest),
    headline,
    sections: sections.map((section) => ({ ...section, softLock: softLockOf(section) })),
  };
}

export type Found = ReturnType<typeof findingsIn>;

export function verdict({ text, budget }: VerdictRequest, onProgress: ProgressCallback<Found>) {
  const world = loadWorld(text);
  const check = (steps: number) =>
    checkWorld(world, { budget: steps, onProgress: (used) => onProgress(used) });
  if (budget === undefined) {
    const quick = check(QUICK_BUDGET);
    if (!quick.stoppedBy) return findingsIn(quick, text);
    // What it has proved can be read while the search for the rest goes on.
    if (quick.verdict !== "unknown") onProgress(0, findingsIn(quick, text));
  }
  return findingsIn(check(budget ?? DEFAULT_BUDGET), text);
}

export function wholeMap(text: string): string {
  return drawMap(worldMap(loadWorld(text)), { inPage: true });
}
