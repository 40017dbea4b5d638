// Makes a plan shorter by local search. A greedy planner picks up things that it never uses, and
// comes back for what it could have done in passing.
import type { Budget } from "../budget.ts";
import type { Valuation } from "../model/formula.ts";
import { indexed, memoized } from "../model/memoized.ts";
import type { Task } from "../model/task.ts";
import { errandsOf, type Followed, follow, labelsOf } from "./errands.ts";
import type { Goal, Plan } from "./search.ts";

/** The most errands in a row that are moved as one. */
const MAX_MOVED = 6;

/** Room → room → the walks between them, if every way were open. */
function distancesIn(task: Task, budget: Budget) {
  const walksFrom = indexed(task.walks, (walk) => [task.kindOf(walk).position]);
  return memoized((from: number) => {
    const distances = new Map([[from, 0]]);
    for (const [room, distance] of distances) {
      budget.spend(1);
      for (const walk of walksFrom(room)) {
        const to = task.destinationOf(walk) as number;
        if (!distances.has(to)) distances.set(to, distance + 1);
      }
    }
    return distances;
  });
}

/**
 * Leaves errands out, which is action elimination, and moves runs of them to where the map says
 * that they would save walking, which is Or-opt. It keeps what it has gained when the budget ends.
 */
export function shorten(
  task: Task,
  start: Valuation,
  plan: Plan,
  goal: Goal,
  budget: Budget,
): Plan {
  let best: Followed = { plan, labels: labelsOf(plan), starts: [...plan.keys()] };
  const distancesFrom = distancesIn(task, budget);
  const roomOf = (label: number) => task.kindOf({ label }).position;
  /** The walk from the errand at one place in the list to that at another. */
  const gap = (from: number, to: number) => {
    const [first, second] = [best.labels[from], best.labels[to] as number];
    const room = first === undefined ? task.roomIn(start) : roomOf(first);
    return distancesFrom(room).get(roomOf(second)) ?? task.position.size;
  };
  const adopt = (labels: readonly number[], needsAll: boolean, gain: number) => {
    budget.spend(labels.length / 16);
    // The errands before the first change need not be run again.
    const kept = Math.max(
      labels.findIndex((label, at) => label !== best.labels[at]),
      0,
    );
    const turns = best.starts[kept] as number;
    const options = { limit: best.plan.length - turns - gain, needsAll };
    const state = best.plan[turns - 1]?.state ?? start;
    const rest = follow(task, state, labels.slice(kept), goal, budget, options);
    if (!rest) return false;
    best = {
      plan: [...best.plan.slice(0, turns), ...rest.plan],
      labels: [...labels.slice(0, kept), ...rest.labels],
      starts: [...best.starts.slice(0, kept), ...rest.starts.map((at) => turns + at)],
    };
    return true;
  };

  function moveRun(first: number, end: number): boolean {
    const { labels } = best;
    const saved = gap(first - 1, first) + gap(end - 1, end) - gap(first - 1, end);
    budget.spend(labels.length / 4);
    return labels.some((_, to) => {
      if (to >= first && to <= end) return false;
      if (gap(to - 1, first) + gap(end - 1, to) - gap(to - 1, to) >= saved) return false;
      const others = labels.toSpliced(first, end - first);
      const at = to < first ? to : to - (end - first);
      return adopt(others.toSpliced(at, 0, ...labels.slice(first, end)), true, 1);
    });
  }

  budget.attempt(() => {
    adopt(errandsOf(task, plan), true, 0);
    for (let length = Infinity; best.plan.length < length; ) {
      length = best.plan.length;
      for (let at = 0; at < best.labels.length - 1; )
        if (!adopt(best.labels.toSpliced(at, 1), false, 0)) at++;
      for (let size = 1; size <= MAX_MOVED; size++)
        for (let at = 0; at + size < best.labels.length; ) if (!moveRun(at, at + size)) at++;
    }
  });
  return best.plan;
}
