// The two ways through the positions: straight for a win, and outward in every direction.
import type { Position } from "./atlas.ts";
import type { Move, Moves } from "./moves.ts";

/** Negative if `a` is further on: less can still change or, failing that, more is at hand. */
export function byProgress(a: Position, b: Position): number {
  return a.leeway - b.leeway || b.zone.loose.size - a.zone.loose.size;
}

type MoveFilter = (from: Position, to: Position) => boolean;

/** Depth-first search for a win by the moves of round 0. It remembers what it has settled. */
export class Diver {
  readonly winners = new Set<Position>();
  readonly #losers = new Set<Position>();
  readonly #moves: Moves;
  readonly #allows: MoveFilter;

  constructor(moves: Moves, allows: MoveFilter = () => true) {
    this.#moves = moves;
    this.#allows = allows;
  }

  /** False proves nothing: a win may need a move of a later round. */
  findsWin(start: Position): boolean {
    const visited = new Set<Position>();
    const trail: { position: Position; untried: Position[] }[] = [];
    for (let next: Position | undefined = start; next; ) {
      if (!visited.has(next) && !this.#losers.has(next)) {
        const position = next;
        const moves = this.#moves.from(position) ?? [];
        const onward = moves.flatMap(({ to }) => (to && this.#allows(position, to) ? to : []));
        visited.add(position);
        trail.push({ position, untried: onward.sort((a, b) => byProgress(b, a)) });
        if (this.winners.has(position) || moves.some(({ to }) => !to)) {
          for (const each of trail) this.winners.add(each.position);
          return true;
        }
      }
      while (trail.at(-1)?.untried.length === 0) trail.pop();
      next = trail.at(-1)?.untried.pop();
    }
    for (const position of visited) this.#losers.add(position);
    return false;
  }
}

export interface Visit {
  readonly position: Position;
  readonly round: number;
  /** The move out of the start by which it was first reached. */
  readonly opening: Move | undefined;
}

/**
 * Breadth-first search of every move, a layer at a time. A position's later rounds come in later
 * layers, so that a move with countless ways to go wrong holds up nothing else.
 */
export function* layersFrom(moves: Moves, starts: Iterable<Position>): Generator<Visit[]> {
  const met = new Set(starts);
  let layer = [...met].map((position): Visit => ({ position, round: 0, opening: undefined }));
  while (layer.length > 0) {
    yield layer;
    const next: Visit[] = [];
    for (const { position, round, opening } of layer) {
      for (const move of moves.from(position, round) ?? []) {
        if (!move.to || move.to.isHopeless || met.has(move.to)) continue;
        met.add(move.to);
        next.push({ position: move.to, round: 0, opening: opening ?? move });
      }
      if (moves.hasRound(position, round + 1)) next.push({ position, round: round + 1, opening });
    }
    layer = next;
  }
}
