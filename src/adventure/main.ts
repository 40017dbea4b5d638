// Playing an adventure: set it up from a world, then read, step and print.
import type { Dialogue } from "../common/dialogue.ts";
import { Game } from "./play/game.ts";
import type { Session } from "./play/session.ts";
import type { Message } from "./play/wording.ts";
import { assertWorld, type World } from "./rules/world.ts";

/** A new game of `world`, for a program to play line by line. */
export function startGame(world: World): Game {
  assertWorld(world);
  return new Game(world);
}

/**
 * Plays until the player wins or leaves. A lost game goes on, so that it can be undone.
 * @returns the count of actions if it was won.
 * @internal
 */
export async function playToEnd(
  session: Session,
  { say, ask }: Dialogue,
  present: (messages: readonly Message[]) => string,
): Promise<number | undefined> {
  say(present(session.opening()));
  while (session.state.ending !== "won" && !session.hasQuit) {
    const line = await ask("> ");
    if (line === null) return undefined;
    const messages = session.send(line);
    if (messages.length > 0) say(present(messages));
  }
  return session.state.ending === "won" ? session.state.count : undefined;
}
