// parlour-games/race
export { InputError } from "../common/input-error.ts";
export type { Random } from "../common/random.ts";
export { oddsChart } from "../race/chart.ts";
export { type Odds, type OddsOptions, raceOdds } from "../race/odds.ts";
export { checkAndRunRace as runRace, type RaceOptions, type RuleOptions } from "../race/options.ts";
export { parseField, parseSteps } from "../race/parse.ts";
export { BluePlayer, Player, playGame, RedPlayer } from "../race/players.ts";
export type { Finish, RaceResult } from "../race/race.ts";
export {
  type Score,
  type SimulationOptions,
  simulateInBatches,
  simulateRaces,
  type Tally,
} from "../race/simulation.ts";
export type { Steps } from "../race/steps.ts";
