// The wordings of a verb that the model needs: one for each choice among its outcomes.
import type { Room } from "../../room.ts";
import { type Complements, fits } from "../../rules/outcomes.ts";
import type { Outcome } from "../../rules/script.ts";
import { SKIP, type Statement } from "../model/model.ts";
import { changesNothing } from "./inert.ts";
import type { Outcomes } from "./outcomes.ts";

export const allChangeNothing = (outcomes: readonly Outcome[]) => outcomes.every(changesNothing);

const matters = (outcome: Outcome) => outcome.continue || !changesNothing(outcome);

/** `nearby` are the items that `with: any` may stand for. The plainest wording is last. */
export function complementsFor(
  outcomes: readonly Outcome[],
  nearby: readonly { name: string }[] = [],
): Complements[] {
  const takesAny = outcomes.some((outcome) => outcome.withAnyBut && matters(outcome));
  const seconds = new Set([
    ...outcomes.flatMap((outcome) => outcome.with ?? []),
    ...(takesAny ? nearby.map(({ name }) => name) : []),
  ]);
  const topics = new Map<string, string>();
  for (const about of outcomes.filter(matters).flatMap((outcome) => outcome.about ?? [])) {
    const choice = outcomes.map((outcome) => fits(outcome, { about })).join();
    if (!topics.has(choice)) topics.set(choice, about);
  }
  return [
    ...[...seconds].map((name) => ({ with: name })),
    ...[...topics.values()].map((about) => ({ about })),
    {},
  ];
}

/**
 * An outcome is translated only under the command that names just what it asks for. A bare verb can
 * also set off an outcome that has `with`, but that would add nothing to the model.
 */
function asksForExactly(outcome: Outcome, complements: Complements): boolean {
  return (
    outcome.with === complements.with &&
    (outcome.about === undefined) === (complements.about === undefined)
  );
}

/** The first of `list` that fits the wording and applies, or else `otherwise`. */
export function tryWording(
  outcomes: Outcomes,
  room: Room,
  list: readonly Outcome[],
  complements: Complements,
  otherwise = SKIP,
): Statement {
  // `with: any` can hide a later outcome from every wording but the bare verb.
  const needsAll = list.some(({ withAnyBut }) => withAnyBut);
  const fitting = list.filter((outcome) => fits(outcome, complements));
  return outcomes.firstOf(fitting, room, otherwise, (outcome) =>
    needsAll || asksForExactly(outcome, complements) ? outcomes.carryOut(outcome, room) : SKIP,
  );
}
