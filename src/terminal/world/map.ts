// Runs `parlour world map`.
import { drawChart } from "../../adventure/map/draw.ts";
import { worldChart } from "../../adventure/map/world-chart.ts";
import { checkEnding, writeOut } from "../out-file.ts";
import { write } from "../output.ts";
import { openWorld } from "./open.ts";

export function runMap(file: string, { out }: { out?: string }): void {
  if (out !== undefined) checkEnding("--out", out, "svg");
  const svg = `${drawChart(worldChart(openWorld(file).world))}\n`;
  if (out === undefined) write(svg);
  else writeOut(out, svg, file);
}
