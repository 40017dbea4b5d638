// Playing an adventure: read a line, step the game, and print the reply.
import type { Dialogue } from "../common/dialogue.ts";
import type { Adviser, Game } from "./play/game.ts";
import type { Warner } from "./play/warnings.ts";
import type { Message } from "./play/wording.ts";

/**
 * Plays until the player wins or leaves. A lost game goes on, so that it can be undone.
 * @returns the count of actions if it was won.
 */
export async function playToEnd(
  game: Game,
  { say, ask }: Dialogue,
  present: (messages: readonly Message[]) => string,
  unlessStopped: <T>(search: () => T) => T | undefined = (search) => search(),
): Promise<number | undefined> {
  let adviser: Adviser | undefined;
  let warner: Warner | undefined;
  say(present(game.scene()));
  while (game.status !== "won" && !game.hasQuit) {
    const line = await ask("> ");
    if (line === null) return undefined;
    const replies = [game.play(line)];
    while (game.awaitsHint) {
      // Hints need the checker, which most games never load.
      adviser ??= (await import("./play/hints.ts")).adviserFor(game.world);
      const advise = adviser;
      const hint = unlessStopped(() => advise(game.history));
      // A search that was stopped may have left its adviser half way through a step.
      if (!hint) adviser = undefined;
      replies.push(game.resume(hint));
    }
    const messages = replies.flatMap((reply) => reply.messages);
    if (game.awaitsWarning) {
      warner ??= (await import("./play/warnings.ts")).warnerFor(game.world);
      messages.push(...game.warn(warner(game.history)));
    }
    if (messages.length > 0) say(present(messages));
  }
  return game.status === "won" ? game.count : undefined;
}
