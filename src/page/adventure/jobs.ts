// A player's work for a worker: the map so far, and hints.

import { adviserFor } from "../../adventure/checker/hint.ts";
import { loadWorld } from "../../adventure/load/load.ts";
import { drawChart } from "../../adventure/map/draw.ts";
import { playChart } from "../../adventure/map/play-chart.ts";
import { parseSave } from "../../adventure/play/save-file.ts";
import type { Adviser } from "../../adventure/play/session.ts";
import type { World } from "../../adventure/rules/world.ts";

interface Exploration {
  title: string;
  rooms: { name: string; exits: { to: string; way: string | undefined }[] }[];
  current: string;
}

export function exploredMap({ title, rooms, current }: Exploration): string {
  const explored = new Map(rooms.map(({ name, exits }) => [name, exits]));
  return drawChart(playChart(title, explored, current), { heading: false });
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
