// The worlds that come with the page, each loaded once.
import { loadWorld } from "../../adventure/load/load.ts";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import type { World } from "../../adventure/rules/world.ts";

/** A world to play, with its text for the workers. */
export interface Playable {
  readonly world: World;
  readonly text: string;
  /** Tells its games and saves from those of other worlds with its title. */
  readonly gameKey: string;
}

const loaded = new Map<string, Playable>();

export function shippedWorld(name: string): Playable {
  const text = SHIPPED_WORLDS.get(name) ?? "";
  const playable = loaded.get(name) ?? { world: loadWorld(text), text, gameKey: `game/${name}` };
  loaded.set(name, playable);
  return playable;
}
