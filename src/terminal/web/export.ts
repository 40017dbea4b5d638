// Runs `parlour world export`.
import { openWorld } from "../world/open.ts";
import { writeBesideWorld } from "../world/out.ts";
import { checkOut, worldPage } from "./built-page.ts";

export function runExport(file: string, out: string): void {
  checkOut(out);
  const { world, text } = openWorld(file);
  writeBesideWorld(file, out, worldPage(world.title, text));
}
