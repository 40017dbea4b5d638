// parlour-games/race
export { InputError } from "../common/input-error.ts";
export type { Random } from "../common/random.ts";
export { parseField } from "../race/parse.ts";
export type { Steps } from "../race/player.ts";
export { BluePlayer, Player, playGame, RedPlayer } from "../race/players.ts";
export { type RaceOptions, type RaceResult, runRace } from "../race/race.ts";
export type { Finish, RuleOptions } from "../race/rules.ts";
