// The same players, over 1000 miles. Run it with: npx tsx marathon.ts
import { realpathSync } from "node:fs";
import * as players from "./players.ts";

const DISTANCE = 1000;

/** Races over 1000 miles. Each module has its own names, so this is not `players.playGame`. */
export function playGame(): players.Result {
  return players.race(DISTANCE);
}

const startedFile = process.argv[1];
if (startedFile && realpathSync(startedFile) === import.meta.filename) {
  players.announce("marathon", playGame());
  players.announce("race", players.playGame());
}
