// Runs `parlour world map`.
import { drawMap } from "../../adventure/map/draw.ts";
import { worldMap } from "../../adventure/map/world-map.ts";
import { checkEnding, writeOut } from "../out-file.ts";
import { write } from "../output.ts";
import { openWorld } from "./open.ts";

export function runMap(file: string, { out }: { out?: string }): void {
  if (out !== undefined) checkEnding("--out", out, "svg");
  const svg = `${drawMap(worldMap(openWorld(file).world))}\n`;
  if (out === undefined) write(svg);
  else writeOut(out, svg, file);
}
