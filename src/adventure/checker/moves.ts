// The moves that lead out of a position, worked out in rounds as a search asks for them.
// Round 0 has the ones that a careful player makes. Each later round mislays one more item.

import type { Atlas, Position } from "./atlas.ts";
import { type Attempt, type Played, play, Spreads } from "./attempt.ts";
import { firstAttempts } from "./first-attempts.ts";
import { distinctions } from "./left-behind.ts";
import { INVENTORY, placeOf } from "./places.ts";

export interface Move extends Attempt {
  /** Undefined if the move wins. Moves that lose are left out. */
  readonly to: Position | undefined;
}

interface Expansion {
  readonly rounds: (readonly Move[])[];
  /** What the next round is made from. */
  pending: Attempt[];
}

/** Finds a move that makes the others of a position needless. */
export type Shortcut = (atlas: Atlas, position: Position) => Attempt | undefined;

export class Moves {
  readonly atlas: Atlas;
  readonly #shortcut: Shortcut | undefined;
  readonly #expansions = new Map<Position, Expansion>();

  constructor(atlas: Atlas, shortcut?: Shortcut) {
    this.atlas = atlas;
    this.#shortcut = shortcut;
  }

  /** The moves of one round, or undefined past the last. Rounds are asked for in order. */
  from(position: Position, round = 0): readonly Move[] | undefined {
    if (position.isHopeless) return undefined;
    const known = this.#expansions.get(position);
    if (known && (round < known.rounds.length || known.pending.length === 0)) {
      return known.rounds[round];
    }
    const later: Attempt[] = [];
    const moves = known
      ? this.#playAll(position, [...known.pending], later)
      : (this.#onlyMove(position) ??
        this.#playAll(position, firstAttempts(this.atlas, position, later), later));
    this.#expansions.set(position, { rounds: [...(known?.rounds ?? []), moves], pending: later });
    return moves;
  }

  /** Asked once the round before it has been worked out. */
  hasRound(position: Position, round: number): boolean {
    const known = this.#expansions.get(position);
    return known !== undefined && (round < known.rounds.length || known.pending.length > 0);
  }

  /** The moves of every round that has been worked out so far. */
  knownFrom(position: Position): Move[] {
    return this.#expansions.get(position)?.rounds.flat() ?? [];
  }

  isFinished(position: Position): boolean {
    return position.isHopeless || this.#expansions.get(position)?.pending.length === 0;
  }

  #onlyMove(position: Position): Move[] | undefined {
    const attempt = this.#shortcut?.(this.atlas, position);
    const [move] = attempt ? this.#playAll(position, [attempt], []) : [];
    // Without progress, shortcuts could go round in a ring and put the other moves off for ever.
    return move?.to && move.to.leeway < position.leeway ? [move] : undefined;
  }

  #playAll(position: Position, attempts: Attempt[], later: Attempt[]): Move[] {
    const { atlas } = this;
    const { world } = atlas.book;
    const spreads = new Spreads(world, position);
    const moves: Move[] = [];
    // This loop also meets the attempts that `play` splits off.
    for (const whole of attempts) {
      atlas.budget.spend(2 + whole.confined.size + spreads.places.size / 8);
      if (position.liveness.isCrowded && overfills(spreads, whole, world.carry)) continue;
      const played = play(atlas.book, position, spreads, whole, attempts);
      if (!played) continue;

      const { attempt, after } = played;
      if (after.ending) {
        const carried = after.inventory.items.map(({ name }) => name);
        atlas.goal.onSighting?.([after.room], carried);
        if (after.ending === "won") moves.push(this.#record(attempt, undefined));
        continue;
      }
      const to = atlas.positionOf(after);
      const waiting = later.length;
      const narrowed = this.#narrow(position, spreads, played, to, later);
      atlas.budget.spend(0, (later.length - waiting) * bytesOf(narrowed));
      if (to !== position) moves.push(this.#record(narrowed, to));
    }
    return moves;
  }

  /** Keeps the spreads that lead to `to`, and leaves the others for a later round. */
  #narrow(
    from: Position,
    spreads: Spreads,
    played: Played,
    to: Position,
    later: Attempt[],
  ): Attempt {
    const { world } = this.atlas.book;
    const { before, after } = played;
    let { attempt } = played;
    const untouched = [...spreads.places.keys()].filter(
      (item) => placeOf(world, before, item) === placeOf(world, after, item),
    );
    // What else is held decides whether one more item is refused, or overfills the hands.
    if (from.liveness.isCrowded && after.inventory.size > before.inventory.size) {
      for (const item of untouched) {
        attempt = spreads.split(attempt, item, (place) => place === INVENTORY, later);
      }
    }
    const places = untouched
      .map((item) => [item, spreads.placesOf(item, attempt)] as const)
      .filter(([, each]) => each.length > 1);
    for (const [item, groupOf] of distinctions(this.atlas, after, to, new Map(places))) {
      attempt = spreads.split(attempt, item, groupOf, later);
    }
    return attempt;
  }

  #record({ rule, action, room, confined }: Attempt, to: Position | undefined): Move {
    const move = { rule, action, room, confined, to };
    this.atlas.budget.spend(0, bytesOf(move));
    return move;
  }
}

/** Whether the attempt asks for more loose items in hand than can be picked up. */
function overfills({ first }: Spreads, { confined }: Attempt, carry: number): boolean {
  const taken = [...confined.values()].filter(([place]) => place === INVENTORY).length;
  return taken > 0 && first.inventory.size + taken > carry;
}

function bytesOf({ confined }: Attempt): number {
  return confined.size === 0 ? 100 : 500 + 40 * confined.size;
}
