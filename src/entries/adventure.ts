export { AdventureMap } from "../adventure/adventure-map.ts";
export type {
  Deadline,
  Finding,
  Obstacle,
  OpenMove,
  Report,
  SoftLock,
  Verdict,
} from "../adventure/checker/report/report.ts";
export { Inventory } from "../adventure/inventory.ts";
export { Item } from "../adventure/item.ts";
export { createWorld, type WorldOptions } from "../adventure/load/create.ts";
export { loadWorld } from "../adventure/load/load.ts";
export { type Problem, WorldError } from "../adventure/load/problems.ts";
export type { Game, Hint, Reply } from "../adventure/play/game.ts";
export type { Offer, Partner } from "../adventure/play/offers.ts";
export type { Failure, Played } from "../adventure/play/perform.ts";
export { startGame } from "../adventure/play/start-game.ts";
export type { Thing, View, VisibleExit } from "../adventure/play/view.ts";
export { type CheckOptions, checkWorld } from "../adventure/play/walkthrough.ts";
export type { Message } from "../adventure/play/wording.ts";
export { type Exit, Room } from "../adventure/room.ts";
export { RoomNotFoundError } from "../adventure/room-not-found-error.ts";
export type { Action } from "../adventure/rules/action.ts";
export type { Condition, Outcome } from "../adventure/rules/script.ts";
export type { World } from "../adventure/rules/world.ts";
export { InputError } from "../common/input-error.ts";
