// A game told again from its actions, and as a transcript that `parlour world test` accepts.

import { Game } from "../../adventure/play/game.ts";
import { narrate } from "../../adventure/play/narration.ts";
import { lineFor } from "../../adventure/play/offers.ts";
import type { State } from "../../adventure/rules/state.ts";
import { step } from "../../adventure/rules/step.ts";
import type { World } from "../../adventure/rules/world.ts";

/** The last `most` actions, each with a command for it and what the player was told. */
export function retell({ history: { world, actions, states } }: Game, most: number) {
  return actions.slice(-most).map((action, at, { length }) => {
    const before = states.at(at - length - 1) as State;
    const messages = narrate(world, action, step(world, before, action));
    return { command: lineFor(world, before, action), messages };
  });
}

/** Types `lines` into a new game, as the test will. Hints are left out, as they may change. */
function typeOut(world: World, lines: readonly string[]) {
  const game = new Game(world);
  const turns = lines.flatMap((line) => {
    const reply = game.send(line);
    return reply ? `> ${line}\n${reply}` : [];
  });
  return { text: `${[game.opening, ...turns].join("\n\n")}\n`, save: game.save() };
}

/**
 * The lines as they were typed, if they lead to this game. They don't if it came from a save, say,
 * and then each of its actions is given as a command.
 */
export function transcriptOf(game: Game, lines: readonly string[]): string {
  const typed = typeOut(game.world, lines);
  if (typed.save === game.save()) return typed.text;
  const commands = retell(game, Infinity).map(({ command }) => command);
  return typeOut(game.world, commands).text;
}
