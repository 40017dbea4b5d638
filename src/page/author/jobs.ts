// An author's work for a worker. Each job is handed the world's text.

import { checkWorld } from "../../adventure/checker/check.ts";
import { explain } from "../../adventure/checker/explain.ts";
import { loadWorld, readWorld } from "../../adventure/load/load.ts";
import { drawChart } from "../../adventure/map/draw.ts";
import { worldChart } from "../../adventure/map/world-chart.ts";
import type { Report } from "../work/news.ts";

/** The title is missing if there is any error. */
export function proofread(text: string) {
  const { world, problems } = readWorld(text);
  return { title: world?.title, problems };
}

export function verdict(text: string, onProgress: Report) {
  const report = checkWorld(loadWorld(text), { onProgress });
  return { verdict: report.verdict, ...explain(report) };
}

export function wholeMap(text: string): string {
  return drawChart(worldChart(loadWorld(text)), { heading: false });
}
