// A race recorded for showing, so that it can be played back at any speed.
import { type Observer, type Race, type RaceResult, runRace } from "./race.ts";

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

/** Runs a race, just as `runRace` would, and keeps its start and the turns that are wanted. */
function record(race: Race, isWanted: (turn: number) => boolean): Replay {
  const moments = [{ turn: 0, positions: race.field.map(() => 0) }];
  const onTurn: Observer = (turn, field) => {
    if (isWanted(turn)) moments.push({ turn, positions: field.map(({ position }) => position) });
  };
  return { result: runRace({ ...race, onTurn }), moments };
}

/** Keeps enough of a race to show. It is run twice, first to learn how long it is. */
export function recordRace(race: Race): Replay {
  const { turns, seed } = runRace(race);
  const interval = Math.ceil(turns / (MAX_MOMENTS - 1));
  return record({ ...race, seed }, (turn) => turn % interval === 0 || turn === turns);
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
export function recordTurn(race: Race, turn: number): Moment {
  const { result, moments } = record(race, (now) => now === turn - 1 || now === turn);
  const [before, { positions }] = moments.slice(-2) as [Moment, Moment];
  const steps = positions.map((at, lane) => at - (before.positions[lane] ?? 0));
  const winner = race.field.findIndex(({ name }) => name === result.winner);
  return { turn, positions, steps: turn === result.turns ? steps.slice(0, winner + 1) : steps };
}
