// This stands apart from `Game`, so that a front end can load the checker only when a hint is
// wanted.
import { assertWorld, type World } from "../rules/world.ts";
import { Game } from "./game.ts";
import { adviserFor } from "./hints.ts";
import { warnerFor } from "./warnings.ts";

/** A new game of `world`, for a program to play. */
export function startGame(world: World): Game {
  assertWorld(world);
  return new Game(world, { adviser: adviserFor(world), warner: warnerFor(world) });
}
