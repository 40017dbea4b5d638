// Why a world can't be won. Each obstacle is listed before those that depend on it.
import type { Exit, Room } from "../../room.ts";
import { inWords } from "../../rules/in-words.ts";
import { allOutcomes, type WrittenOutcome } from "../../rules/outcomes.ts";
import { isInRoom, outermostPlace } from "../../rules/places.ts";
import type { Condition } from "../../rules/script.ts";
import { startState } from "../../rules/state.ts";
import type { World } from "../../rules/world.ts";
import { Analysis } from "../analysis.ts";
import type { Budget } from "../budget.ts";
import type { Valuation } from "../model/formula.ts";
import { WIN } from "../model/model.ts";
import type { ModelTurn, Operator } from "../model/task.ts";
import { errand } from "../plan/errands.ts";
import { translate } from "../translate/translate.ts";
import { someOf } from "./explain.ts";
import type { Reachability, Unreached } from "./reach.ts";
import { inWordsOrParts } from "./replay.ts";
import type { Obstacle } from "./report.ts";

/** `win` is the analysis of winning, under the real rules. */
export function obstaclesIn(
  win: Analysis,
  reachability: Reachability,
  unreached: Unreached,
  budget: Budget,
): Obstacle[] {
  const { world } = win.translation.encoding;
  if (!allOutcomes(world).some(({ outcome }) => outcome.win !== undefined)) {
    return [{ what: "winning", needs: 'an outcome with "win", and there is none' }];
  }
  // If the relaxation can win, then each part can be done, and the fault is in doing them all.
  const conflict = budget.attempt(
    () =>
      win.mayReachGoal(win.task.start, budget) &&
      (carryLimit(world, budget) ?? pointOfNoReturn(win, reachability, budget)),
  );
  const all = [...(conflict ? [conflict] : []), ...blockedSteps(win, reachability, unreached)];
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}

function carryLimit(world: World, budget: Budget): Obstacle | undefined {
  if (world.carry === Infinity) return undefined;
  const free = new Analysis(translate({ ...world, carry: Infinity }, {}, budget), [WIN], budget);
  const plan = budget.attemptWithin(budget.left / 2, (part) =>
    free.findPlan(free.task.start, part),
  );
  return (
    plan && {
      what: "winning",
      needs: `a higher "carry" than ${world.carry}. With no limit it can be won`,
    }
  );
}

/** A step toward the win, from the state that comes nearest to it, after which all is lost. */
function pointOfNoReturn(
  win: Analysis,
  reachability: Reachability,
  budget: Budget,
): Obstacle | undefined {
  const { task, translation } = win;
  const { encoding, labels } = translation;
  let nearest = { state: task.start, operators: new Set() as ReadonlySet<Operator> };
  const onCloser = (state: Valuation, { operators }: { operators: ReadonlySet<Operator> }) => {
    nearest = { state, operators };
  };
  budget.attemptWithin(budget.left / 2, (part) => win.findPlan(task.start, part, { onCloser }));

  const isFatal = ({ state, stops }: ModelTurn) => !stops && !win.mayReachGoal(state, budget);
  const turns =
    [...nearest.operators]
      .map(({ label }) => (label >= 0 && errand(task, nearest.state, label, budget)) || [])
      .find((each) => each.some(isFatal)) ?? [];
  const at = turns.findIndex(isFatal);
  const turn = turns[at];
  const action = turn && labels[turn.operator.label]?.action;
  if (!action) return undefined;
  const before = encoding.decode(turns[at - 1]?.state ?? nearest.state);
  const after = encoding.decode(turn.state);
  const { lost, cutOff, stuck } = reachability.losses(win, before, after);
  if (cutOff.includes(before.room)) {
    return {
      what: `the way back from ${after.room}`,
      needs: `an exit that leads to ${before.room} again`,
    };
  }
  const what = `"${inWordsOrParts(encoding.world, before, action)}", at ${before.room},`;
  const gone = [...lost, ...stuck, ...cutOff];
  return {
    what,
    needs: `a way to undo it${gone.length > 0 ? `, as it costs ${someOf(gone)}` : ""}`,
  };
}

type ExitOrOutcome = WrittenOutcome | { readonly exit: Exit; readonly room: Room };

/** The wins, the exits that never open, and the outcomes that those wait for in vain. */
function blockedSteps(win: Analysis, reachability: Reachability, unreached: Unreached): Obstacle[] {
  const { encoding, events } = win.translation;
  const { world } = encoding;
  const start = startState(world);
  const possible = reachability.possibleAfter(start);
  const neverEntered = new Set(unreached.neverEntered);
  const outcomes = allOutcomes(world);
  const exits = world.map.rooms.flatMap((room) =>
    room.exits.flatMap((exit) =>
      exit.to && neverEntered.has(exit.to) && !neverEntered.has(room.name) ? { exit, room } : [],
    ),
  );

  const leadsTo = (exit: Exit, isWanted: (room: string) => boolean) => {
    const rooms = new Set([exit.to ?? ""]);
    for (const room of rooms)
      for (const { to } of world.map.room(room).exits)
        if (to && neverEntered.has(to)) rooms.add(to);
    return [...rooms].some(isWanted);
  };
  const waitsFor = (blocked: ExitOrOutcome): ExitOrOutcome[] => {
    const names = new Set(namesIn(blocked));
    const places = [...names].flatMap((name) =>
      world.items.has(name) ? outermostPlace(world, start, name) : [],
    );
    const isWanted = (room: string) =>
      names.has(room) || places.some((place) => isInRoom(place, room));
    return [
      ...exits.filter(({ exit }) => leadsTo(exit, isWanted)),
      ...outcomes.filter(
        ({ outcome }) =>
          !possible.has(events.get(outcome) ?? "") &&
          changedBy(outcome).some((name) => names.has(name)),
      ),
    ];
  };

  // Each exit or outcome is listed after those that it waits for.
  const met = new Set<ExitOrOutcome>();
  const list = (blocked: ExitOrOutcome): Obstacle[] => {
    if (met.has(blocked)) return [];
    met.add(blocked);
    return [
      ...waitsFor(blocked).flatMap(list),
      "exit" in blocked ? describeExit(blocked.room, blocked.exit) : describeOutcome(blocked),
    ];
  };
  return [...outcomes.filter(({ outcome }) => outcome.win !== undefined), ...exits].flatMap(list);
}

/** The rooms, items, flags, counters and timers that a condition names. */
function namedBy(condition: Condition | undefined): string[] {
  return Object.entries(condition ?? {}).flatMap(([key, part]) => {
    if (key === "condition" || key === "conditions") return [part].flat().flatMap(namedBy);
    return key !== "kind" && typeof part === "string" ? part : [];
  });
}

function namesIn(blocked: ExitOrOutcome): string[] {
  if ("exit" in blocked)
    return [...namedBy(blocked.exit.if), ...(blocked.exit.door ? [blocked.exit.door] : [])];
  const { outcome, room, item } = blocked;
  return [
    ...namedBy(outcome.if),
    ...[outcome.with, room?.name, item?.name].filter((name) => name !== undefined),
  ];
}

function changedBy({
  move = [],
  make = [],
  set = [],
  clear = [],
  add = [],
  start = [],
  stop = [],
  go,
}: WrittenOutcome["outcome"]) {
  const items = [...move, ...make].map(({ item }) => item);
  return [
    ...items,
    ...set,
    ...clear,
    ...add.map(({ counter }) => counter),
    ...start,
    ...stop,
    go ?? "",
  ];
}

function describeExit(room: Room, exit: Exit): Obstacle {
  const needs = [exit.if && inWords(exit.if), exit.door && `${exit.door} is open`].filter(Boolean);
  return {
    what: `the exit from ${room.name} to ${exit.to}`,
    needs: needs.join(" and ") || "a way to take it",
  };
}

function describeOutcome({ outcome, trigger, room, item }: WrittenOutcome): Obstacle {
  const needsHand = item && !item.fixed && trigger !== "take" && trigger !== "examine";
  const needs = [
    item && (needsHand ? `has ${item.name}` : `${item.name} within reach`),
    room && `at ${room.name}`,
    outcome.with && `${outcome.with} within reach`,
    outcome.if && inWords(outcome.if, outcome.if.kind === "any"),
  ];
  const name = item ? `"${trigger} ${item.name}"` : `"${trigger}"${room ? ` in ${room.name}` : ""}`;
  return {
    what: outcome.win === undefined ? name : `the win by ${name}`,
    needs: needs.filter(Boolean).join(" and ") || "its turn to come",
  };
}
