// `hint`, for any world: first a nudge, then the next command toward a win.
import { counted } from "../../common/text.ts";
import { Guide } from "../checker/guide.ts";
import { commandFor } from "../parser/phrase.ts";
import type { Action } from "../rules/action.ts";
import { itemNamed, type State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import type { Adviser } from "./session.ts";
import { the } from "./wording.ts";

export function adviserFor(world: World): Adviser {
  let guide: Guide | undefined;
  return (states, blunt) => {
    guide ??= new Guide(world);
    const advice = guide.advise(states);
    switch (advice.kind) {
      case "won":
        return "You have won. There is nothing left to do.";
      case "unwinnable":
        return "This world can't be won, even from the start.";
      case "unknown":
        return "There are too many possibilities here to find a sure way on.";
      case "lost": {
        const wayBack = advice.undos
          ? `${counted(advice.undos, "undo")} will take you back to safety.`
          : "Undo, and ask again.";
        return `This game can no longer be won. ${wayBack}`;
      }
      case "plan": {
        const [state, next] = [states.at(-1) as State, advice.actions[0] as Action];
        if (!blunt) return `${nudge(world, state, advice.actions)} Ask again for the next command.`;
        const line = commandFor(world, state, next);
        return line
          ? `Try: ${line}`
          : "The next step can't be put into words, as names collide in this world.";
      }
    }
  };
}

/** Points at the first thing to be done, without saying what to do. */
function nudge(world: World, state: State, actions: readonly Action[]): string {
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
