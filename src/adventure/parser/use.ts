import type { Item } from "../item.ts";
import { ownVerbs } from "../rules/surroundings.ts";
import { actionOf, onTwo, pickOf } from "./objects.ts";
import { attempt, isApt, type Reading, saying } from "./ranking.ts";
import type { Scope } from "./scope.ts";

/** Unlocks or locks `lock`, whichever it is ready for. */
export function usingKey(scope: Scope, key: Item, lock: Item): Reading[] {
  const verbs = lock.key === key.name ? ["unlock", "lock"] : [];
  return verbs
    .map((verb) => attempt(scope, actionOf(verb, lock, key), { picks: [pickOf(scope, lock)] }))
    .filter(({ fit }) => fit === "works");
}

export function using(scope: Scope, thing: Item, other: Item | undefined): Reading[] {
  const { world, inReach } = scope;
  const labelled = (name: string) => (reading: Reading) => ({
    ...reading,
    picks: [{ name, key: name, isSecret: !world.show.verbs }],
  });
  // An outcome for any second item is no sign that these two go together.
  const joining = (verb: string, second: Item, loosest: number) =>
    onTwo(scope, verb, thing, "to", second).filter(
      ({ trial, looseness = 0 }) =>
        trial?.outcome && !trial.outcome.withAnyBut && looseness <= loosest,
    );
  const what = `${scope.the(thing)} ${other ? `on ${scope.the(other)}` : "by itself"}`;
  const refusal = saying(`You see no way to use ${what}.`, "futile", thing);

  if (other) {
    const verbs = [...new Set([...ownVerbs(thing), ...ownVerbs(other)])];
    const stowing = other.holds ? onTwo(scope, "put", thing, "to", other) : [];
    const readings = [
      ...usingKey(scope, thing, other),
      ...verbs.flatMap((verb) => joining(verb, other, 1).map(labelled(verb))),
      ...[...usingKey(scope, other, thing), ...stowing].map((each) => ({ ...each, looseness: 2 })),
    ];
    return [...readings.filter(isApt), refusal];
  }

  const doing = (verb: string) => labelled(verb)(attempt(scope, actionOf(verb, thing)));
  // To use a lamp is to have it on, whatever else can be done to it.
  if (thing.light && thing.states.includes("on")) return [doing("turn on")];
  const usual = ["turn on", "turn off", "open", "wear"].filter((verb) =>
    world.standardVerbs.has(verb),
  );
  const ofOthers = inReach.flatMap((second) => [
    ...usingKey(scope, thing, second),
    ...ownVerbs(second)
      .filter((verb) => !thing.actions.has(verb))
      .flatMap((verb) =>
        joining(verb, second, 0).map(labelled(`${verb} (${scope.namesOf(second).name})`)),
      ),
  ]);
  return [...[...[...usual, ...ownVerbs(thing)].map(doing), ...ofOthers].filter(isApt), refusal];
}
