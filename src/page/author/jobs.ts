// An author's work for a worker. Each job is handed the world's text.
import { drawChart } from "../../adventure/chart/draw.ts";
import { worldChart } from "../../adventure/chart/world-chart.ts";
import { loadWorld, readWorld } from "../../adventure/world/load.ts";

/** The title is missing if there is any error. */
export function proofread(text: string) {
  const { world, problems } = readWorld(text);
  return { title: world?.title, problems };
}

export function wholeMap(text: string): string {
  return drawChart(worldChart(loadWorld(text)), { heading: false });
}
