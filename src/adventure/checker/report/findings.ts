// Groups soft-locks by cause. The cause of one is the single thing that would have to be put right
// for the relaxation to find a win again.
import type { Item } from "../../item.ts";
import { IN_HAND, placeOf, withItemAt } from "../../rules/places.ts";
import type { State } from "../../rules/state.ts";
import type { Analysis } from "../analysis.ts";
import { Budget } from "../budget.ts";
import { type Valuation, valueIn } from "../model/formula.ts";
import { indexed } from "../model/memoized.ts";
import { leavesOf } from "../translate/inert.ts";
import type { Finding, SoftLock } from "./report.ts";

type Cause = Omit<Finding, "softLocks">;

const OR_MARK_IT = 'If the player is fairly warned, mark it "unwise: true".';

export function causeOf(
  analysis: Analysis,
  softLock: SoftLock,
  before: State,
  after: State,
): Cause {
  const { task, relaxation, translation } = analysis;
  const { encoding } = translation;
  const { world } = encoding;
  const unlimited = new Budget(Infinity);
  const [old, now] = [encoding.encode(before), encoding.encode(after)];
  const mayWin = (state: Valuation) => analysis.mayReachGoal(state, unlimited);
  const holding = ({ name }: Item) => encoding.encode(withItemAt(world, after, name, IN_HAND));
  const items = [...world.items.values()].filter(
    (item) => !item.fixed && task.fluents.includes(encoding.place(item)),
  );

  const isGone = (state: State, { name }: Item) => placeOf(world, state, name).kind === "nowhere";
  const destroyed = items.find(
    (item) => isGone(after, item) && !isGone(before, item) && mayWin(holding(item)),
  );
  if (destroyed) {
    return {
      cause: `${destroyed.name} can be used up while it is still needed`,
      mend: `Refuse the move until ${destroyed.name} has done its work, or give the player another. ${OR_MARK_IT}`,
    };
  }

  // Where the relaxation sees no dead end, holding any item at all would seem to help.
  const helpful = mayWin(now) ? [] : items.filter((item) => mayWin(holding(item)));
  const darkness = world.map.rooms.flatMap(({ dark }) => leavesOf(dark));
  const lamp = helpful.find(
    ({ name, light }) => light || darkness.some((each) => "item" in each && each.item === name),
  );
  if (lamp) {
    return {
      cause: `The player can be parted from ${lamp.name}, with no other light`,
      mend: `Give the ways into the dark "if: { has: ${lamp.name} }", and have ${lamp.name} refuse "drop", and "put" with "with: any".`,
    };
  }
  const changed = encoding.variables.find(
    (variable) =>
      softLock.stuck.includes(variable.subject ?? "") &&
      mayWin(now.with(variable.index, valueIn(old, variable))),
  );
  if (changed) {
    return {
      cause: `Nothing can change back ${changed.name}`,
      mend: `Add a way to change it back, or a condition that refuses the move until it is safe. ${OR_MARK_IT}`,
    };
  }

  // A key is more to blame than the treasure behind its door, and it makes more possible.
  const worth = (item: Item) => relaxation.reachable(holding(item), unlimited).size;
  const [left] = helpful
    .map((item) => ({ item, worth: worth(item) }))
    .sort((a, b) => b.worth - a.worth);
  if (left) {
    const { name } = left.item;
    return {
      cause: `${name} can be left out of reach while it is still needed`,
      mend: `Add a way back to it, or give the way that leaves it behind "if: { has: ${name} }".`,
    };
  }
  if (softLock.cutOff.includes(before.room)) {
    return {
      cause: `There may be no way back from ${after.room}`,
      mend: 'Add a way back, or give the way there an "if" that asks for all that must be done first.',
    };
  }
  const timer = task.timers.find((each) => valueIn(old, each) !== valueIn(now, each));
  if (timer) {
    return {
      cause: `Time can run out on ${timer.name}`,
      mend: 'End the game with "lose" when it does. If a good player never lets a timer run out, mark it "deadline: true".',
    };
  }
  return {
    cause: `"${softLock.path.at(-1)}" can't always be undone`,
    mend: `Add a way to undo it, or a condition that refuses it until it is safe. ${OR_MARK_IT}`,
  };
}

/** `causes` are those of the report's soft-locks, in their order. */
export function findingsFrom(causes: readonly Cause[]): Finding[] {
  const placesOf = indexed(causes.keys(), (at) => [causes[at]?.cause]);
  const distinct = new Map(causes.map((each) => [each.cause, each]));
  return [...distinct.values()].map((each) => ({ ...each, softLocks: placesOf(each.cause) }));
}
