// Runs `parlour world map` and `parlour world export`, which each make a world into one file.
import { drawMap } from "../../adventure/map/draw.ts";
import { worldMap } from "../../adventure/map/world-map.ts";
import { exportedPage } from "../../adventure/play/exported-page.ts";
import { checkEnding, writeOut } from "../out-file.ts";
import { write } from "../output.ts";
import { ONE_WORLD_PATH, readPage } from "../web/built-page.ts";
import { openWorld } from "./open.ts";

export function runMap(file: string, { out }: { out?: string }): void {
  if (out !== undefined) checkEnding("--out", out, "svg");
  const svg = `${drawMap(worldMap(openWorld(file).world))}\n`;
  if (out === undefined) write(svg);
  else writeOut(out, svg, file);
}

export function runExport(file: string, out: string): void {
  checkEnding("--out", out, "html");
  const { world, text } = openWorld(file);
  writeOut(out, exportedPage(readPage(ONE_WORLD_PATH), world, text), file);
}
