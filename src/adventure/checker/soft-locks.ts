// The fatal moves of a survey: each once, with a short way to it, and what it loses.
import type { Action } from "../rules/action.ts";
import { isDark } from "../rules/conditions.ts";
import { type State, startState } from "../rules/state.ts";
import type { Position } from "./atlas.ts";
import { Budget } from "./budget.ts";
import { type Errand, errandsFor } from "./errand.ts";
import { Groups } from "./groups.ts";
import { livenessIn } from "./liveness.ts";
import type { Move } from "./moves.ts";
import { Outlook } from "./outlook.ts";
import { INVENTORY, withItemAt } from "./places.ts";
import { asTypedLines } from "./replay.ts";
import type { SoftLock } from "./report.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Survey } from "./survey.ts";
import { valueIn } from "./variables.ts";

/** For each fatal move, this many of the positions nearest the start compete for the short way. */
const POSITIONS_COMPARED = 4;
const MOVES_COMPARED = 64;

/** What is done to an item is one mistake wherever it is done. The rest belong to their room. */
function mistakeIn({ action, room }: Move): string {
  return JSON.stringify("item" in action ? action : [room, action]);
}

export function softLocksIn(survey: Survey): SoftLock[] {
  const mistakes = new Map<string, Map<Position, readonly Move[]>>();
  for (const from of survey.arrivals.keys()) {
    if (!survey.movesToWin.has(from)) continue;
    const moves = survey.moves.knownFrom(from).filter(({ to }) => to && survey.isProvedLost(to));
    const byMistake = new Groups<string, Move>();
    for (const move of moves) byMistake.add(mistakeIn(move), move);
    for (const mistake of byMistake.keys()) {
      const ways = mistakes.get(mistake) ?? new Map<Position, readonly Move[]>();
      if (ways.size < POSITIONS_COMPARED)
        ways.set(from, byMistake.get(mistake).slice(0, MOVES_COMPARED));
      mistakes.set(mistake, ways);
    }
  }
  return [...mistakes.values()]
    .flatMap((ways) => softLockBy(survey, ways) ?? [])
    .sort((a, b) => a.path.length - b.path.length);
}

function softLockBy(survey: Survey, ways: Map<Position, readonly Move[]>): SoftLock | undefined {
  const { book } = survey.moves.atlas;
  const [best] = [...ways]
    .map(([from, moves]) => wayThrough(survey, from, moves))
    .sort((a, b) => a.actions.length - b.actions.length);
  const path = best && asTypedLines(book, best.actions);
  if (!path || !best.last) return undefined;
  return { path, room: best.last.before.room, ...losses(book, best.from, best.last) };
}

/** From the opening to `from`, and on through the nearest of `fatal`. */
function wayThrough({ arrivals, moves }: Survey, from: Position, fatal: readonly Move[]) {
  const { book } = moves.atlas;
  const backwards: [Position, readonly Move[]][] = [[from, fatal]];
  for (let to = from, arrival = arrivals.get(to); arrival; arrival = arrivals.get(to)) {
    const wanted = to;
    const ways = moves.knownFrom(arrival.from).filter((move) => move.to === wanted);
    backwards.push([arrival.from, ways.slice(0, MOVES_COMPARED)]);
    to = arrival.from;
  }
  let last: Errand | undefined;
  const actions = backwards.reverse().flatMap(([position, choices]): readonly Action[] => {
    [last] = errandsFor(book, position, choices, last?.after ?? startState(book.world));
    return last?.actions ?? [];
  });
  return { from, actions, last };
}

function losses(book: Rulebook, from: Position, { before, after }: Errand) {
  const { world } = book;
  const outlookOf = (state: State) => new Outlook(book, state, new Budget(Infinity));
  const [earlier, later] = [outlookOf(before), outlookOf(after)];

  const gone = [...from.liveness.portables].filter(
    (item) => earlier.canCarry(item) && !later.canCarry(item),
  );
  // An item still matters if it would be live, were it given back with the rest.
  const restored = gone.reduce((state, item) => withItemAt(world, state, item, INVENTORY), after);
  const { portables } = livenessIn(book, outlookOf(restored), []);
  const missed = gone.filter((item) => portables.has(item));
  const wasAtHand = missed.filter(
    (item) => from.zone.loose.has(item) || before.inventory.has(item),
  );

  const stuck = from.liveness.variables.flatMap((variable) => {
    if (variable.kind !== "flag" && variable.kind !== "counter") return [];
    const hasChanged = valueIn(world, before, variable) !== valueIn(world, after, variable);
    return hasChanged && later.leeway(variable) < earlier.leeway(variable) ? variable.name : [];
  });
  const cutOff = world.map.rooms.flatMap(({ name }) =>
    earlier.rooms.has(name) && !later.rooms.has(name) ? name : [],
  );
  const lost = wasAtHand.length > 0 ? wasAtHand : missed;
  return { lost, cutOff, stuck, dark: isDark(world, after) };
}
