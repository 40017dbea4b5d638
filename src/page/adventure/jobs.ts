// A player's work for a worker: the map so far, and hints.
import { drawChart } from "../../adventure/chart/draw.ts";
import { playChart } from "../../adventure/chart/play-chart.ts";
import { adviserFor } from "../../adventure/proof/hint.ts";
import { parseSave } from "../../adventure/save-file.ts";
import { loadWorld } from "../../adventure/world/load.ts";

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
export function hint({
  text,
  save,
  blunt,
}: {
  text: string;
  save: string;
  blunt: boolean;
}): string {
  const world = loadWorld(text);
  return adviserFor(world)(parseSave(world, save).states, blunt);
}
