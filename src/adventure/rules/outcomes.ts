// Choosing one outcome from a list, and listing all those of a world.
import { foldName } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Room } from "../room.ts";
import type { VerbAction } from "./action.ts";
import { holds } from "./conditions.ts";
import { isInReach } from "./scope.ts";
import type { Actions, Outcome } from "./script.ts";
import type { State } from "./state.ts";
import { perWorld, type World } from "./world.ts";

/** The parts of a command that choose among a verb's outcomes. */
export type Complements = Pick<VerbAction, "with" | "about">;

/** Whether `phrase` ends in the whole word or words `ending`. */
function endsIn(phrase: string, ending: string): boolean {
  return ` ${foldName(phrase)}`.endsWith(` ${foldName(ending)}`);
}

/** Whether the command has the second item or the word that the outcome asks for. */
export function fits(outcome: Outcome, { with: second, about }: Complements): boolean {
  if (outcome.withAnyBut) return second !== undefined && !outcome.withAnyBut.includes(second);
  if (second !== undefined) return outcome.with === second;
  return outcome.about?.some((word) => about !== undefined && endsIn(about, word)) ?? true;
}

export function firstThatApplies(
  world: World,
  state: State,
  outcomes: readonly Outcome[] = [],
  complements: Complements = {},
): Outcome | undefined {
  return outcomes.find((outcome) => {
    if (state.spent.has(outcome) || !fits(outcome, complements)) return false;
    const second = complements.with ?? outcome.with;
    if (second !== undefined && !isInReach(world, state, second)) return false;
    return holds(world, state, outcome.if);
  });
}

/** An outcome, with what sets it off. */
export interface WrittenOutcome {
  readonly outcome: Outcome;
  /** The key of the file that it stands under. */
  readonly list: "actions" | "enter" | "interrupt" | "timers" | "every";
  /** Its verb, `enter`, `interrupt`, `every`, or the name of its timer. */
  readonly trigger: string;
  readonly room?: Room;
  readonly item?: Item;
}

export const allOutcomes = perWorld((world): readonly WrittenOutcome[] => {
  type Owner = Pick<WrittenOutcome, "room" | "item">;
  const written = (
    list: WrittenOutcome["list"],
    outcomes: readonly Outcome[],
    owner: Owner = {},
    trigger: string = list,
  ) => outcomes.map((outcome) => ({ outcome, list, trigger, ...owner }));
  const ofVerbs = (actions: Actions, owner?: Owner) =>
    [...actions].flatMap(([verb, outcomes]) => written("actions", outcomes, owner, verb));
  return [
    ...world.map.rooms.flatMap((room) => [
      ...ofVerbs(room.actions, { room }),
      ...written("enter", room.enter, { room }),
      ...written("interrupt", room.interrupt, { room }),
    ]),
    ...[...world.items.values()].flatMap((item) => ofVerbs(item.actions, { item })),
    ...ofVerbs(world.actions),
    ...[...world.timers].flatMap(([name, { outcomes }]) => written("timers", outcomes, {}, name)),
    ...written("every", world.every.flat()),
  ];
});
