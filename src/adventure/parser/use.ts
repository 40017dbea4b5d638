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
  const labelled = (name: string, reading: Reading): Reading => ({
    ...reading,
    picks: [{ name, key: name, isSecret: !world.show.verbs }],
  });
  const joining = (second: Item) => [
    ...usingKey(scope, thing, second),
    ...[...new Set([...ownVerbs(thing), ...ownVerbs(second)])].flatMap((verb) =>
      onTwo(scope, verb, thing, "to", second)
        .filter(({ trial, looseness = 0 }) => trial?.outcome && looseness <= (other ? 1 : 0))
        .filter(({ trial }) => other || trial?.outcome?.with !== undefined)
        .map((reading) =>
          labelled(other ? verb : `${verb} (${scope.namesOf(second).name})`, reading),
        ),
    ),
  ];
  const what = other
    ? `${scope.the(thing)} on ${scope.the(other)}`
    : `${scope.the(thing)} by itself`;
  const refusal = saying(`You see no way to use ${what}.`, "futile", thing);
  if (other) {
    const stowing = other.holds ? onTwo(scope, "put", thing, "to", other) : [];
    const loose = [...usingKey(scope, other, thing), ...stowing].map((each) => ({
      ...each,
      looseness: 2,
    }));
    return [...[...joining(other), ...loose].filter(isApt), refusal];
  }
  // To use a lamp is to have it on, whatever else can be done to it.
  const isLamp = thing.light && thing.states.includes("on");
  const usual = ["turn on", "turn off", "open", "wear"].filter((verb) =>
    world.standardVerbs.has(verb),
  );
  const own = (isLamp ? ["turn on"] : [...usual, ...ownVerbs(thing)]).map((verb) =>
    labelled(verb, attempt(scope, actionOf(verb, thing), { preference: 4 })),
  );
  const joined = isLamp ? [] : inReach.filter((second) => second !== thing).flatMap(joining);
  return [...[...joined, ...own].filter(isApt), refusal];
}
