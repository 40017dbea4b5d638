// A race recorded for showing, so that it can be played back at any speed.
import { type Race, type RaceResult, runRace } from "./race.ts";

/** However long the race, no more moments than this are kept. */
const MAX_MOMENTS = 256;

/** Where everyone stands, in walking order, during or after a turn. */
export interface Moment {
  turn: number;
  positions: number[];
  /** How far each went in this turn. Only `recordTurn` gives it. */
  steps?: number[];
}

/** A race's result, and evenly spaced moments from its start to its end. */
export interface Replay {
  result: RaceResult;
  moments: Moment[];
}

/** Runs a race, just as `runRace` would, and keeps enough of it to show. */
export function recordRace(race: Omit<Race, "onTurn">): Replay {
  let moments: Moment[] = [];
  let interval = 1;
  const standing = (turn: number) => ({
    turn,
    positions: race.field.map((racer) => racer.position),
  });
  const result = runRace({
    ...race,
    onTurn(turn) {
      if (turn % interval !== 0) return;
      moments.push(standing(turn));
      if (moments.length + 2 <= MAX_MOMENTS) return;
      // The length of the race is not known yet, so thin out what is kept and carry on.
      interval *= 2;
      moments = moments.filter((moment) => moment.turn % interval === 0);
    },
  });
  const start = { turn: 0, positions: race.field.map(() => 0) };
  const between = moments.filter(({ turn }) => turn < result.turns);
  return { result, moments: [start, ...between, standing(result.turns)] };
}

/** The race after `time` turns, which need not be whole. Between moments it is interpolated. */
export function momentAt({ moments }: Replay, time: number): Moment {
  const next = moments.findIndex(({ turn }) => turn >= time);
  const [from, to] = [moments[next - 1], moments.at(next) as Moment];
  if (from === undefined) return to;
  const part = (time - from.turn) / (to.turn - from.turn);
  return {
    turn: Math.ceil(time),
    positions: from.positions.map((at, lane) => at + part * ((to.positions[lane] ?? at) - at)),
  };
}

/** One turn exactly, with the step of each racer who walked in it. A winner leaves the rest none. */
export function recordTurn(race: Omit<Race, "onTurn">, turn: number): Moment {
  let before: number[] = [];
  let positions: number[] = [];
  const { winner, turns } = runRace({
    ...race,
    onTurn(now, field) {
      if (now === turn - 1) before = field.map(({ position }) => position);
      if (now === turn) positions = field.map(({ position }) => position);
    },
  });
  const last = turn === turns ? race.field.findIndex(({ name }) => name === winner) : Infinity;
  const steps = positions.slice(0, last + 1).map((at, lane) => at - (before[lane] ?? 0));
  return { turn, positions, steps };
}
