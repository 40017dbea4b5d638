// What `warnings on` says. This stands apart from `Game`, so that the checker is loaded only for it.
import { counted } from "../../common/text.ts";
import { deadEndTest } from "../checker/dead-ends.ts";
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import type { History } from "./history.ts";

export interface Warning {
  readonly text: string;
  /** How many of the last actions were taken in, or led into, a game that is proved lost. */
  readonly undos: number;
}

/** Gives a warning only if it is proved that the game goes on but can't be won. */
export type Warner = (history: History) => Warning | undefined;

/** Keep one for a whole game. It studies the world when first called, and is quick from then on. */
export function warnerFor(world: World): Warner {
  let isLost: ((state: State) => boolean) | undefined;
  return ({ state, states }) => {
    if (state.ending || !world.show.hints) return undefined;
    isLost ??= deadEndTest(world);
    // A world that can't be won at all is no fault of the player's.
    if (!isLost(state) || isLost(states.at(0) as State)) return undefined;
    let undos = 1;
    while (isLost(states.at(-1 - undos) as State)) undos++;
    const wayBack =
      undos === 1
        ? '"undo" takes that move back.'
        : `The way back is at least ${counted(undos, "undo")}.`;
    return { text: `This game can no longer be won. ${wayBack}`, undos };
  };
}
