// parlour-games/race
export { InputError } from "../common/input-error.ts";
export type { Random } from "../common/random.ts";
export { oddsChart } from "../race/chart.ts";
export { type Odds, type OddsOptions, raceOdds } from "../race/odds.ts";
export { parseField } from "../race/parse.ts";
export type { Steps } from "../race/player.ts";
export { BluePlayer, Player, playGame, RedPlayer } from "../race/players.ts";
export { type RaceOptions, type RaceResult, runRace } from "../race/race.ts";
export type { Finish, RuleOptions } from "../race/rules.ts";
export {
  type Score,
  type SimulationOptions,
  simulateInBatches,
  simulateRaces,
  type Tally,
} from "../race/simulation.ts";
