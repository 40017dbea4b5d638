// parlour-games/race/marathon
export { playGame } from "../race/marathon.ts";
