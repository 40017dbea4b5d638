import { loadWorld } from "../../adventure/load/load.ts";
import { blurb } from "../../adventure/play/wording.ts";
import { counted } from "../../common/text.ts";
import { paint, print, printJson } from "../output.ts";
import { readShipped, SHIPPED_NAMES } from "../world/shipped.ts";
import { printWrapped, wrap } from "../wrap.ts";

export function listWorlds(json = false): void {
  const worlds = SHIPPED_NAMES.map((name) => {
    const world = loadWorld(readShipped(name));
    return { name, title: world.title, rooms: world.map.rooms.length, blurb: blurb(world) };
  });
  if (json) {
    printJson(worlds);
    return;
  }
  for (const { name, title, rooms, blurb } of worlds) {
    printWrapped(`${paint("bold", name)}: ${title}, ${counted(rooms, "room")}`);
    print(`  ${wrap(blurb, 2)}`);
  }
  printWrapped("\nPlay one with: parlour adventure NAME");
}
