// Explores a world as far as the budget goes, then works backward to what is won and what is lost.
import type { Position } from "./atlas.ts";
import { Groups } from "./groups.ts";
import type { Move, Moves } from "./moves.ts";
import { Diver, layersFrom } from "./search.ts";

/** Once a soft-lock has decided the verdict, `onDecided` is told, and the search goes on. */
export function explore(moves: Moves, start: Position, onDecided: () => void): void {
  const diver = new Diver(moves);
  diver.findsWin(start);
  let isDecided = false;
  // Setting out from the whole way to a win finds late mistakes as soon as early ones.
  for (const layer of layersFrom(moves, [start, ...diver.winners])) {
    for (const { position, round } of layer) {
      const canGoWrong = moves.from(position, round)?.some(({ to }) => to?.isHopeless);
      if (isDecided || !canGoWrong || !diver.findsWin(position)) continue;
      isDecided = true;
      onDecided();
    }
  }
}

/** What the moves that are known so far prove. */
export class Survey {
  readonly moves: Moves;
  readonly start: Position;
  /** Each position, nearest the start first → the move by which it is reached soonest. */
  readonly arrivals = new Map<Position, { from: Position; move: Move } | undefined>();
  /** Each position that is proved winnable → the moves that it takes. */
  readonly movesToWin: ReadonlyMap<Position, number>;
  readonly #inDoubt: ReadonlyMap<Position, number>;
  readonly #sources = new Groups<Position, Position>();

  constructor(moves: Moves, start: Position) {
    this.moves = moves;
    this.start = start;
    const winning: Position[] = [];
    this.arrivals.set(start, undefined);
    for (const from of this.arrivals.keys()) {
      for (const move of moves.knownFrom(from)) {
        if (!move.to) winning.push(from);
        else this.#sources.add(move.to, from);
        if (move.to && !this.arrivals.has(move.to)) this.arrivals.set(move.to, { from, move });
      }
    }
    this.movesToWin = this.#backFrom(winning);
    this.#inDoubt = this.#backFrom(
      [...this.arrivals.keys()].filter((each) => !moves.isFinished(each)),
    );
  }

  get isComplete(): boolean {
    return this.#inDoubt.size === 0;
  }

  isProvedLost(position: Position): boolean {
    return !this.movesToWin.has(position) && !this.#inDoubt.has(position);
  }

  /** Each position that leads to one of `ends` → its distance, which is 1 for an end. */
  #backFrom(ends: readonly Position[]): Map<Position, number> {
    const distances = new Map(ends.map((end) => [end, 1]));
    for (const [position, distance] of distances) {
      for (const source of this.#sources.get(position)) {
        if (!distances.has(source)) distances.set(source, distance + 1);
      }
    }
    return distances;
  }
}
