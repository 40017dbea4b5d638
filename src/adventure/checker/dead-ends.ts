// Tells at once whether a game is lost, for a player who has asked to be warned.
import type { State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { Analysis } from "./analysis.ts";
import { Budget } from "./budget.ts";
import { WIN } from "./model/model.ts";
import { translate } from "./translate/translate.ts";

const STEPS_TO_TRANSLATE = 1_000_000;
const STEPS_TO_PROVE = 150_000;

/**
 * Makes a test that gives true only when it is proved that a state can't be won. A small world gets
 * its exact state space, and any other the relaxation. Neither searches when it is asked.
 */
export function deadEndTest(world: World): (state: State) => boolean {
  const analysis = new Budget(STEPS_TO_TRANSLATE).attempt(
    (budget) => new Analysis(translate(world, {}, budget), [WIN], budget),
  );
  if (!analysis) return () => false;
  const { start } = analysis.task;
  const space = new Budget(STEPS_TO_PROVE).attempt((budget) => {
    const found = analysis.stateSpace(start, budget);
    return found.canWin(start) ? found : undefined;
  });
  return (state) => {
    const values = analysis.translation.encoding.encode(state);
    return space ? !space.canWin(values) : !analysis.mayReachGoal(values, new Budget(Infinity));
  };
}
