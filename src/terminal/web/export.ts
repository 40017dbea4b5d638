// Runs `parlour world export`.

import { checkEnding, writeOut } from "../out-file.ts";
import { openWorld } from "../world/open.ts";
import { worldPage } from "./built-page.ts";

export function runExport(file: string, out: string): void {
  checkEnding("--out", out, "html");
  const { world, text } = openWorld(file);
  writeOut(out, worldPage(world.title, text), file);
}
