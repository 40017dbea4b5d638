// Runs `parlour world map`.
import { drawChart } from "../../adventure/chart/draw.ts";
import { worldChart } from "../../adventure/chart/world-chart.ts";
import { write } from "../output.ts";
import { openWorld } from "./open.ts";
import { checkEnding, writeBesideWorld } from "./out.ts";

export function runMap(file: string, { out }: { out?: string }): void {
  if (out !== undefined) checkEnding("--out", out, "svg");
  const svg = `${drawChart(worldChart(openWorld(file).world))}\n`;
  if (out === undefined) write(svg);
  else writeBesideWorld(file, out, svg);
}
