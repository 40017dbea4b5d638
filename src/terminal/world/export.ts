// Runs `parlour world export`.

import { exportedPage } from "../../adventure/play/exported-page.ts";
import { checkEnding, writeOut } from "../out-file.ts";
import { ONE_WORLD_PATH, readPage } from "../web/built-page.ts";
import { openWorld } from "./open.ts";

export function runExport(file: string, out: string): void {
  checkEnding("--out", out, "html");
  const { world, text } = openWorld(file);
  writeOut(out, exportedPage(readPage(ONE_WORLD_PATH), world, text), file);
}
