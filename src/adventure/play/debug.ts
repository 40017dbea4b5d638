// What `--debug` tells an author: each outcome that fires, its line, and what it changes.
import { printable } from "../../common/text.ts";
import type { Step } from "../rules/action.ts";
import { placeOf } from "../rules/places.ts";
import type { Outcome } from "../rules/script.ts";
import { type Place, type State, scoreOf, stateOf } from "../rules/state.ts";
import { Turn } from "../rules/turn.ts";
import type { World, WorldPart } from "../rules/world.ts";

function placeName(place: Place): string {
  if (place.kind === "room") return place.room;
  if (place.kind === "rooms") return place.rooms.join(", ");
  return place.kind === "inside" ? place.container : place.kind;
}

/** Everything that `outcome` may change, as a label and a way to read its value in a state. */
function valuesChangedBy(world: World, outcome: Outcome): Map<string, (state: State) => unknown> {
  const { move = [], make = [], set = [], clear = [], add = [], stop = [], start = [] } = outcome;
  const values = new Map<string, (state: State) => unknown>();
  for (const { item } of move) {
    values.set(`place of ${item}`, (state) => placeName(placeOf(world, state, item)));
  }
  for (const { item } of make) {
    values.set(`state of ${item}`, (state) => stateOf(world, state, item));
  }
  for (const flag of [...set, ...clear]) {
    values.set(`flag ${flag}`, ({ flags }) => (flags.has(flag) ? "set" : "clear"));
  }
  for (const { counter } of add) {
    values.set(`counter ${counter}`, ({ counters }) => counters.get(counter) ?? 0);
  }
  for (const timer of [...stop, ...start]) {
    values.set(`timer ${timer}`, ({ timers }) => timers.get(timer) ?? "stopped");
  }
  return values.set("score", scoreOf).set("game", ({ ending }) => ending ?? "playing");
}

function changesBy(world: World, outcome: Outcome, before: State): string[] {
  // The outcome is carried out again on its own, so that the changes of later ones are left out.
  // That is also why `go` is held back: it would set off the room's `enter`.
  const { if: _if, once, with: _with, withAnyBut: _any, about: _about, go, ...effects } = outcome;
  const turn = new Turn(world, before);
  turn.tryOutcomes([effects]);
  const changes = [...valuesChangedBy(world, outcome)].flatMap(([label, read]) => {
    const [was, is] = [read(before), read(turn.state)];
    return was === is ? [] : `${label}: ${was} → ${is}`;
  });
  if (go !== undefined && !turn.state.ending) changes.push(`player: ${before.room} → ${go}`);
  if (once) changes.push("once: it will not fire again");
  return changes;
}

export interface DebugNote {
  readonly line: number | undefined;
  readonly text: string;
}

/** One note for each outcome that fired in a step, and each timer that ran out. */
export function debugNotes(world: World, { events }: Step): DebugNote[] {
  const about = (part: WorldPart, text: string) => ({ line: world.lines.of(part), text });
  return events.flatMap((event) => {
    if (event.kind === "ran-out") return about(event.timer, `timer ${event.timer.name} ran out`);
    if (event.kind !== "fired") return [];
    const changes = changesBy(world, event.outcome, event.state);
    return about(event.outcome, changes.join("; ") || "fired, and changed nothing");
  });
}

export function debugLines(world: World, step: Step): string[] {
  return debugNotes(world, step).map(({ line, text }) => printable(`[line ${line}] ${text}`));
}
