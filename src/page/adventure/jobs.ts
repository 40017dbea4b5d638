// A player's work for a worker: the map so far, and hints.

import { loadWorld } from "../../adventure/load/load.ts";
import { drawMap } from "../../adventure/map/draw.ts";
import type { MapGraph } from "../../adventure/map/graph.ts";
import { adviserFor } from "../../adventure/play/hints.ts";
import { parseSave } from "../../adventure/play/save-file.ts";
import type { Adviser } from "../../adventure/play/session.ts";
import type { World } from "../../adventure/rules/world.ts";

export function exploredMap(graph: MapGraph): string {
  return drawMap(graph, { inPage: true });
}

/** The game travels as the world's text and a save. */
interface HintRequest {
  text: string;
  save: string;
  blunt: boolean;
}

/** Loading a world takes about as long as a hint, so the last one is kept. */
let last: { text: string; world: World; adviser: Adviser } | undefined;

export function hint({ text, save, blunt }: HintRequest): string {
  if (last?.text !== text) {
    const world = loadWorld(text);
    last = { text, world, adviser: adviserFor(world) };
  }
  return last.adviser(parseSave(last.world, save).states, blunt);
}
