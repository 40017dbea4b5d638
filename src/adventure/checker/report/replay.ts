// The last safeguard: no line is shown until the parser has read it back as the action that it
// stands for, and the game's own rules have played that action.
import { commandFor } from "../../parser/phrase.ts";
import type { Action, Step } from "../../rules/action.ts";
import { currentRoom, type State, startState } from "../../rules/state.ts";
import { step } from "../../rules/step.ts";
import type { World, WorldPart } from "../../rules/world.ts";
import type { Analysis } from "../analysis.ts";
import { Budget } from "../budget.ts";
import { holds, satisfied } from "../model/formula.ts";
import { changesNothing } from "../translate/inert.ts";
import type { Deadline } from "./report.ts";

export interface Replay {
  /** The opening, and then each action's result. */
  readonly steps: readonly Step[];
  readonly lines: readonly string[];
  /** The first action that can't be typed, as names collide. `lines` is then too short. */
  readonly collision: Action | undefined;
}

export function replay(world: World, actions: readonly Action[]): Replay {
  let state = startState(world);
  const steps: Step[] = [{ state, events: [] }];
  const lines: string[] = [];
  let collision: Action | undefined;
  for (const action of actions) {
    const line = commandFor(world, state, action);
    if (line === undefined) collision ??= action;
    else lines.push(line);
    const result = step(world, state, action);
    steps.push(result);
    state = result.state;
  }
  return { steps, lines, collision };
}

export function missesDeadline({ steps }: Replay): boolean {
  return steps.some(({ events }) =>
    events.some((each) => each.kind === "ran-out" && each.timer.deadline),
  );
}

export function deadlinesIn(world: World, steps: readonly Step[]): Deadline[] {
  return [...world.timers.values()].flatMap(({ name, turns, deadline }) => {
    const used = steps.reduce(
      (most, { state }) => Math.max(most, turns - (state.timers.get(name) ?? turns)),
      0,
    );
    return deadline ? { name, turns, used } : [];
  });
}

/**
 * The proof assumes that every action can be typed, but two names may be so alike that no command
 * picks out one of them. This tries to phrase each class of actions, in one state that allows it.
 */
export function firstCollision(analysis: Analysis): Action | undefined {
  const { task, relaxation, translation } = analysis;
  const { encoding, labels } = translation;
  const tried = new Set<number | undefined>();
  for (const { label, guard } of relaxation.reachable(task.start, new Budget(Infinity))) {
    const action = labels[label]?.action;
    if (!action || tried.has(analysis.actionClassOf({ label }))) continue;
    const state = encoding.decode(satisfied(guard, task.start));
    if (!holds(guard, encoding.encode(state))) continue;
    tried.add(analysis.actionClassOf({ label }));
    if (commandFor(encoding.world, state, action) === undefined) return action;
  }
  return undefined;
}

const partsOf = (action: Action) =>
  Object.entries(action)
    .flatMap(([key, name]) => (key === "kind" && name === "verb" ? [] : name))
    .join(" ");

/** For a state that the checker has made up, in which the parser may find no words for the action. */
export const inWordsOrParts = (world: World, state: State, action: Action) =>
  commandFor(world, state, action) ?? partsOf(action);

export const describeCollision = (action: Action) =>
  `Names collide, so that "${partsOf(action)}" is read as something else. Rename one of them.`;

/**
 * The line of the world's file to blame for a step: that of the first outcome that changed something
 * or item that was acted on. Failing that, it is the exit's, or else the room's.
 */
export function lineBehind(world: World, before: State, { state, events }: Step): number | null {
  const parts = events.flatMap((event): WorldPart[] => {
    if (event.kind === "fired") return changesNothing(event.outcome) ? [] : [event.outcome];
    return "item" in event ? [event.item] : [];
  });
  const room = currentRoom(world, before);
  const part = parts[0] ?? room.exits.find(({ to }) => to === state.room) ?? room;
  return world.lines.of(part) ?? null;
}
