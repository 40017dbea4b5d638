// A player's work for a worker: the map so far, and hints.
import { drawChart } from "../../adventure/chart/draw.ts";
import { playChart } from "../../adventure/chart/play-chart.ts";

interface Exploration {
  title: string;
  rooms: { name: string; exits: { to: string; way: string | undefined }[] }[];
  current: string;
}

export function exploredMap({ title, rooms, current }: Exploration): string {
  const explored = new Map(rooms.map(({ name, exits }) => [name, exits]));
  return drawChart(playChart(title, explored, current), { heading: false });
}

export function hint(_: { text: string; save: string; blunt: boolean }): string {
  return "There are no hints here.";
}
