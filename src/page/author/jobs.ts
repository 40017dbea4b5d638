// An author's work for a worker. Each job is handed the world's text.

import { checkWorld } from "../../adventure/checker/check.ts";
import { explain, type Section } from "../../adventure/checker/report/explain.ts";
import { loadWorld, readWorld } from "../../adventure/load/load.ts";
import { drawMap } from "../../adventure/map/draw.ts";
import { worldMap } from "../../adventure/map/world-map.ts";
import type { ProgressCallback } from "../work/jobs.ts";

/** The title is missing if there is any error. */
export function proofread(text: string) {
  const { world, problems } = readWorld(text);
  return { title: world?.title, problems };
}

export function verdict(
  { text, budget }: { text: string; budget: number },
  onProgress: ProgressCallback,
) {
  const report = checkWorld(loadWorld(text), { budget, onProgress: (used) => onProgress(used) });
  const { headline, sections } = explain(report);
  const softLockOf = ({ commands }: Section) =>
    report.softLocks.find(({ path }) => path === commands);
  return {
    verdict: report.verdict,
    stoppedBy: report.stoppedBy,
    headline,
    sections: sections.map((section) => ({ ...section, softLock: softLockOf(section) })),
  };
}

export function wholeMap(text: string): string {
  return drawMap(worldMap(loadWorld(text)), { inPage: true });
}
