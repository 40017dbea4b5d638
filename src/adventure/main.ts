// Playing an adventure: read a line, step the game, and print the reply.
import type { Dialogue } from "../common/dialogue.ts";
import type { Adviser, Game } from "./play/game.ts";
import type { Message } from "./play/wording.ts";

/**
 * Plays until the player wins or leaves. A lost game goes on, so that it can be undone.
 * @returns the count of actions if it was won.
 */
export async function playToEnd(
  game: Game,
  { say, ask }: Dialogue,
  present: (messages: readonly Message[]) => string,
): Promise<number | undefined> {
  let adviser: Adviser | undefined;
  say(present(game.scene()));
  while (game.status !== "won" && !game.hasQuit) {
    const line = await ask("> ");
    if (line === null) return undefined;
    const replies = [game.play(line)];
    while (game.awaitsHint) {
      // Hints need the checker, which most games never load.
      adviser ??= (await import("./play/hints.ts")).adviserFor(game.world);
      replies.push(game.resume(adviser(game.history)));
    }
    const messages = replies.flatMap((reply) => reply.messages);
    if (messages.length > 0) say(present(messages));
  }
  return game.status === "won" ? game.count : undefined;
}
