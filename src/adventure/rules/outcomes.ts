// Choosing one outcome from a list.
import { foldName } from "../../common/text.ts";
import type { VerbAction } from "./action.ts";
import { holds } from "./conditions.ts";
import { isInReach } from "./scope.ts";
import type { Outcome } from "./script.ts";
import type { State } from "./state.ts";
import type { World } from "./world.ts";

/** The parts of a command that choose among a verb's outcomes. */
type Wording = Pick<VerbAction, "with" | "about">;

/** Whether `phrase` ends in the whole word or words `ending`. */
export function endsIn(phrase: string, ending: string): boolean {
  return ` ${foldName(phrase)}`.endsWith(` ${foldName(ending)}`);
}

function fits(outcome: Outcome, { with: second, about }: Wording): boolean {
  if (second !== undefined) return outcome.with === second;
  return outcome.about?.some((word) => about !== undefined && endsIn(about, word)) ?? true;
}

export function firstThatApplies(
  world: World,
  state: State,
  outcomes: readonly Outcome[] = [],
  wording: Wording = {},
): Outcome | undefined {
  return outcomes.find(
    (outcome) =>
      !state.spent.has(outcome) &&
      fits(outcome, wording) &&
      (outcome.with === undefined || isInReach(world, state, outcome.with)) &&
      holds(world, state, outcome.if),
  );
}
