// `hint`, for any world: first a nudge, then the next command toward a win.
import { counted } from "../../common/text.ts";
import { commandFor } from "../parser/phrase.ts";
import type { Timeline } from "../play/history.ts";
import type { Adviser } from "../play/session.ts";
import { the } from "../play/wording.ts";
import { itemNamed, type State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { Budget, withinBudget } from "./budget.ts";
import type { Errand } from "./errand.ts";
import { Guide } from "./guide.ts";
import { HINT_BUDGET } from "./limits.ts";
import { Rulebook } from "./rulebook.ts";

const TOO_HARD = "There are too many possibilities here to find a sure way on.";

export function adviserFor(world: World): Adviser {
  let book: Rulebook | undefined;
  return (states, blunt) => {
    const state = states.at(-1);
    if (!state || state.ending === "won") return "You have won. There is nothing left to do.";
    const hint = withinBudget(() => {
      const budget = new Budget(HINT_BUDGET);
      book ??= new Rulebook(world, budget);
      const guide = new Guide(book, budget);
      const errand = state.ending ? undefined : guide.nextErrand(state);
      if (!errand) return wayBack(guide, states);
      if (!blunt) return `${nudge(world, state, errand)} Ask again for the next command.`;
      const line = errand.actions[0] && commandFor(world, state, errand.actions[0]);
      return line && `Try: ${line}`;
    });
    return hint ?? TOO_HARD;
  };
}

/** Points at the first thing to be done, without saying what to do. */
function nudge(world: World, state: State, { actions }: Errand): string {
  let room = state.room;
  for (const action of actions) {
    const where = room === state.room ? "here" : `in ${the({ name: room })}`;
    if (action.kind === "go") room = action.to;
    else if (action.kind === "take") return `Something ${where} is worth having.`;
    else if (action.kind === "drop") return `Something that you carry is better left ${where}.`;
    else if (room !== state.room || !("item" in action && action.item)) {
      return `There is something to be done ${where}.`;
    } else return `Think about ${the(itemNamed(world, action.item))}.`;
  }
  return `Your way lies through ${the({ name: room })}.`;
}

function wayBack(guide: Guide, states: Timeline): string {
  const lost = "This game can no longer be won.";
  const safe = withinBudget(() => countWinnable(guide, states));
  if (safe === undefined) return `${lost} Undo, and ask again.`;
  if (safe === 0) return "This world can't be won, even from the start.";
  const undos = states.length - safe;
  return `${lost} ${counted(undos, "undo")} will take you back to safety.`;
}

/** A game that can't be won stays so, which lets the last winnable state be found by halving. */
function countWinnable(guide: Guide, states: Timeline): number {
  let [winnable, firstLost] = [0, states.length - 1];
  while (winnable < firstLost) {
    const middle = (winnable + firstLost) >> 1;
    const state = states.at(middle);
    if (state && guide.canWin(state)) winnable = middle + 1;
    else firstLost = middle;
  }
  return winnable;
}
