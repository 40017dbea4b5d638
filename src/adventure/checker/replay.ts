// The last safeguard: nothing is shown until a real game has been played by typing it.

import { commandFor } from "../parser/phrase.ts";
import { Session } from "../play/session.ts";
import type { Action } from "../rules/action.ts";
import { step } from "../rules/step.ts";
import { Spreads } from "./attempt.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Survey } from "./survey.ts";

/** The lines to type for `actions`, unless one of them would do something else. */
export function asTypedLines(book: Rulebook, actions: readonly Action[]): string[] | undefined {
  const session = new Session(book.world);
  const lines: string[] = [];
  for (const action of actions) {
    const meant = step(book.world, session.state, action).state;
    const line = commandFor(book.world, session.state, action);
    if (line === undefined) return undefined;
    session.send(line);
    const { state } = session;
    const agrees = (["room", "count", "ending"] as const).every(
      (part) => state[part] === meant[part],
    );
    if (!agrees || book.keyOf(state) !== book.keyOf(meant)) return undefined;
    lines.push(line);
  }
  return lines;
}

/** The search takes it that any action can be typed, but names can collide past all phrasing. */
export function canTypeEachMove({ arrivals, moves }: Survey): boolean {
  const { world } = moves.atlas.book;
  const typed = new Set<Action>();
  for (const position of arrivals.keys()) {
    for (const move of moves.knownFrom(position)) {
      if (typed.has(move.action)) continue;
      const state = new Spreads(world, position).stateFor(move);
      if (commandFor(world, state, move.action) === undefined) return false;
      typed.add(move.action);
    }
  }
  return true;
}
