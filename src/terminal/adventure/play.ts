// `parlour adventure`: one game at the terminal, with its saves and its log.

import { playToEnd } from "../../adventure/main.ts";
import { Game } from "../../adventure/play/game.ts";
import type { OwnedSaves } from "../../adventure/play/owned-saves.ts";
import { readSave } from "../../adventure/play/saves.ts";
import type { Step } from "../../adventure/rules/action.ts";
import type { Dialogue } from "../../common/dialogue.ts";
import { InputError } from "../../common/input-error.ts";
import { foldName } from "../../common/text.ts";
import { reportFailure } from "../exit-status.ts";
import { appendLine, isSameFile } from "../files.ts";
import { isInteractive, warn } from "../output.ts";
import { withTerminal } from "../prompter.ts";
import { isShipped, openWorld } from "../world/open.ts";
import { readShipped } from "../world/shipped.ts";
import { wrap } from "../wrap.ts";
import { finishGame, KEPT, keepGame } from "./kept-game.ts";
import { present } from "./present.ts";
import { openSaves } from "./save-folder.ts";

export interface PlayOptions {
  continue?: boolean;
  log?: string;
  echo?: boolean;
  debug?: boolean;
}

const HOUSE_LOG = "gamelog.txt";

/** Piped input is not shown, so a prompt would end up at the start of the reply's first line. */
function withoutPrompts({ say, ask }: Dialogue): Dialogue {
  return { say, ask: () => ask("") };
}

function offerKeptGame(game: Game, saves: OwnedSaves, wanted = false): void {
  if (!saves.has(KEPT)) {
    if (wanted) warn(wrap("No unfinished game was kept, so this is a new one.\n"));
  } else if (wanted) {
    game.takeUp(readSave(saves, KEPT, game.world));
  } else if (isInteractive()) {
    warn(wrap(`You left a game unfinished. To go back to it, type "restore ${KEPT}".\n`));
  }
}

/** Saves the game however the program ends: by `quit`, a closed window, a signal or a fault. */
function keepOnExit(game: Game, saves: OwnedSaves): void {
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
  process.once("exit", () => {
    if (game.count === 0 || game.status === "won") return;
    try {
      warn(wrap(keepGame(saves, game.history)));
    } catch (error) {
      reportFailure(error);
    }
  });
}

export async function playWorld(fileOrName: string, options: PlayOptions): Promise<void> {
  const { world, text } = openWorld(fileOrName);
  const file = isShipped(fileOrName) ? undefined : fileOrName;
  if (file !== undefined && options.log !== undefined && isSameFile(options.log, file)) {
    throw new InputError(`That would write into the world ${file}. Give --log another name.`);
  }
  const debug = options.debug ? await import("../../adventure/play/debug.ts") : undefined;
  const onStep = (step: Step) => debug?.debugLines(world, step).forEach(warn);
  const saves = openSaves(world, file);
  const game = new Game(world, { saves, onStep });
  offerKeptGame(game, saves, options.continue);
  // Piped runs keep nothing unasked.
  if (isInteractive()) keepOnExit(game, saves);

  const showsPrompts = isInteractive() || options.echo;
  const count = await withTerminal(
    (dialogue) => playToEnd(game, showsPrompts ? dialogue : withoutPrompts(dialogue), present),
    { echo: options.echo, complete: (line) => game.complete(line) },
  );
  if (count === undefined) return;

  const isHouse = foldName(fileOrName) === "house" && text === readShipped("house");
  const log = options.log ?? (isHouse ? HOUSE_LOG : undefined);
  if (log !== undefined) appendLine(log, String(count));
  if (isInteractive() || options.continue) finishGame(saves, game.history);
}
