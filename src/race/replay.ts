// A race recorded for showing, so that it can be played back at any speed.
import { type Race, type RaceResult, runRace } from "./race.ts";

/** However long the race, no more moments than this are kept. */
const MAX_MOMENTS = 256;

/** Where everyone stands, in walking order, during or after a turn. */
export interface Moment {
  turn: number;
  positions: number[];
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
  let racers: readonly { position: number }[] = [];
  const standing = (turn: number) => ({ turn, positions: racers.map((racer) => racer.position) });
  const result = runRace({
    ...race,
    onTurn(turn, field) {
      racers = field;
      if (turn % interval !== 0) return;
      moments.push(standing(turn));
      if (moments.length + 2 <= MAX_MOMENTS) return;
      // The length of the race is not known yet, so thin out what is kept and carry on.
      interval *= 2;
      moments = moments.filter((moment) => moment.turn % interval === 0);
    },
  });
  const start = { turn: 0, positions: racers.map(() => 0) };
  const between = moments.filter(({ turn }) => turn < result.turns);
  return { result, moments: [start, ...between, standing(result.turns)] };
}

/** The race at `progress`, from 0 to 1. Positions between two moments are interpolated. */
export function momentAt({ result, moments }: Replay, progress: number): Moment {
  const time = Math.min(Math.max(progress, 0), 1) * result.turns;
  const next = moments.findIndex(({ turn }) => turn >= time);
  const to = moments[next] as Moment;
  const from = moments[next - 1];
  if (from === undefined || to.turn === time) return to;
  const part = (time - from.turn) / (to.turn - from.turn);
  return {
    turn: Math.ceil(time),
    positions: from.positions.map((at, lane) => at + part * ((to.positions[lane] ?? at) - at)),
  };
}
