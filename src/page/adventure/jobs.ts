// A player's work for a worker: the map so far, hints and warnings.

import { loadWorld } from "../../adventure/load/load.ts";
import { drawMap } from "../../adventure/map/draw.ts";
import type { MapGraph } from "../../adventure/map/graph.ts";
import type { Adviser, Hint } from "../../adventure/play/game.ts";
import { adviserFor } from "../../adventure/play/hints.ts";
import { parseSave } from "../../adventure/play/save-file.ts";
import { type Warner, type Warning, warnerFor } from "../../adventure/play/warnings.ts";
import type { World } from "../../adventure/rules/world.ts";

export function exploredMap(graph: MapGraph): string {
  return drawMap(graph, { inPage: true });
}

/** The game travels as the world's text and a save. */
interface GameRequest {
  text: string;
  save: string;
}

/** The last world is kept, for its adviser and its warner remember what they have worked out. */
let last: { text: string; world: World; adviser: Adviser; warner: Warner } | undefined;

function reopen({ text, save }: GameRequest) {
  if (last?.text !== text) {
    const world = loadWorld(text);
    last = { text, world, adviser: adviserFor(world), warner: warnerFor(world) };
  }
  return { ...last, history: parseSave(last.world, save) };
}

export function hint(request: GameRequest): Hint {
  const { adviser, history } = reopen(request);
  return adviser(history);
}

export function warning(request: GameRequest): Warning | undefined {
  const { warner, history } = reopen(request);
  return warner(history);
}
