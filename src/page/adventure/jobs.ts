// A player's work for a worker: the map so far, and hints.

import { loadWorld } from "../../adventure/load/load.ts";
import { drawMap } from "../../adventure/map/draw.ts";
import type { MapGraph } from "../../adventure/map/graph.ts";
import type { Adviser, Hint } from "../../adventure/play/game.ts";
import { adviserFor } from "../../adventure/play/hints.ts";
import { parseSave } from "../../adventure/play/save-file.ts";
import type { World } from "../../adventure/rules/world.ts";

export function exploredMap(graph: MapGraph): string {
  return drawMap(graph, { inPage: true });
}

/** The game travels as the world's text and a save. */
interface HintRequest {
  text: string;
  save: string;
}

/** The last world is kept, for its adviser remembers the plan that its hints are following. */
let last: { text: string; world: World; adviser: Adviser } | undefined;

export function hint({ text, save }: HintRequest): Hint {
  if (last?.text !== text) {
    const world = loadWorld(text);
    last = { text, world, adviser: adviserFor(world) };
  }
  return last.adviser(parseSave(last.world, save));
}
