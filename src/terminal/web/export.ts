// Runs `parlour world export`.
import { openWorld } from "../world/open.ts";
import { checkEnding, writeBesideWorld } from "../world/out.ts";
import { worldPage } from "./built-page.ts";

export function runExport(file: string, out: string): void {
  checkEnding("--out", out, "html");
  const { world, text } = openWorld(file);
  writeBesideWorld(file, out, worldPage(world.title, text));
}
