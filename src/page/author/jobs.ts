// An author's work for a worker. Each job is handed the world's text.

import { DEFAULT_BUDGET } from "../../adventure/checker/budget.ts";
import { checkWorld } from "../../adventure/checker/check.ts";
import { explain } from "../../adventure/checker/report/explain.ts";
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
  /** Given when the author asks for a longer search, with how much the search before it found. */
  longer: { budget: number; known: number } | undefined;
}

function findingsIn(report: Report, text: string) {
  const { verdict, stoppedBy, walkthrough, shortest, softLocks } = report;
  return {
    ...explain(report),
    text,
    verdict,
    mayImprove: stoppedBy === "budget" || (walkthrough !== null && !shortest),
    known: softLocks.length + Number(walkthrough !== null) + Number(verdict !== "unknown"),
  };
}

export type Found = ReturnType<typeof findingsIn>;

/** What is found on the way is sent at once, so that it outlasts a Stop. */
export function verdict({ text, longer }: VerdictRequest, onProgress: ProgressCallback<Found>) {
  const world = loadWorld(text);
  let known = longer?.known ?? 0;
  // A new search starts from nothing, and must not take away what the last one showed.
  const onFindings = (report: Report) => {
    const found = findingsIn(report, text);
    // The search goes on, so nothing is said of why it stopped.
    const { sections } = explain({ ...report, stoppedBy: null, reason: null });
    if (found.known > known) onProgress(0, { ...found, sections });
    known = Math.max(known, found.known);
  };
  if (!longer) {
    const quick = checkWorld(world, { budget: QUICK_BUDGET });
    if (!quick.stoppedBy) return findingsIn(quick, text);
    onFindings(quick);
  }
  const options = {
    budget: longer?.budget,
    onFindings,
    onProgress: (used: number) => onProgress(used),
  };
  return findingsIn(checkWorld(world, options), text);
}

export function wholeMap(text: string): string {
  return drawMap(worldMap(loadWorld(text)), { inPage: true });
}
