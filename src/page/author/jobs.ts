// An author's work for a worker. Each job is handed the world's text.
import { drawChart } from "../../adventure/chart/draw.ts";
import { worldChart } from "../../adventure/chart/world-chart.ts";
import { checkWorld } from "../../adventure/proof/check.ts";
import { explain } from "../../adventure/proof/explain.ts";
import { loadWorld, readWorld } from "../../adventure/world/load.ts";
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
