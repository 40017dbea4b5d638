// `parlour adventure`: one game at the terminal, with its saves and its log.

import { playToEnd } from "../../adventure/main.ts";
import { Game } from "../../adventure/play/game.ts";
import type { History } from "../../adventure/play/history.ts";
import { type Saves, UNFINISHED } from "../../adventure/play/saves.ts";
import {
  Autosave,
  openFirst,
  removeContinued,
  unfinishedGames,
} from "../../adventure/play/unfinished.ts";
import type { Step } from "../../adventure/rules/action.ts";
import type { World } from "../../adventure/rules/world.ts";
import type { Dialogue } from "../../common/dialogue.ts";
import { InputError } from "../../common/input-error.ts";
import { foldName, quoted } from "../../common/text.ts";
import { appendLine, isSameFile } from "../files.ts";
import { unlessInterrupted } from "../interruptible.ts";
import { isInteractive, warn } from "../output.ts";
import { withTerminal } from "../prompter.ts";
import { openToPlay } from "../world/compiled.ts";
import { isShipped, readShipped } from "../world/shipped.ts";
import { wrap } from "../wrap.ts";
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

/** @throws InputError if games were kept, but none fits the world as it is now. */
function continuedGame(saves: Saves, world: World): History | undefined {
  const games = unfinishedGames(saves);
  if (games.length === 0) {
    warn(wrap(`No unfinished game of ${quoted(world.title)} was kept, so this is a new one.\n`));
    return undefined;
  }
  const { history, notes } = openFirst(saves, world, games);
  for (const note of notes) warn(wrap(`${note}\n`));
  return history;
}

/** Ends the record however the program ends: by `quit`, a win, a closed window or a signal. */
function leaveOnExit(game: Game, autosave: Autosave): void {
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
  process.once("exit", () => {
    const failure = autosave.leave(game.history);
    if (game.count === 0 || game.status === "won") return;
    warn(wrap(failure ?? "Your game is kept. To go on, add --continue to the same command."));
  });
}

export async function playWorld(fileOrName: string, options: PlayOptions): Promise<void> {
  const { world, text } = await openToPlay(fileOrName);
  const file = isShipped(fileOrName) ? undefined : fileOrName;
  if (file !== undefined && options.log !== undefined && isSameFile(options.log, file)) {
    throw new InputError(`That would write into the world ${file}. Give --log another name.`);
  }
  const debug = options.debug ? await import("../../adventure/play/debug.ts") : undefined;
  const onStep = (step: Step) => debug?.debugLines(world, step).forEach(warn);
  const saves = openSaves(world, file);
  const history = options.continue ? continuedGame(saves, world) : undefined;
  // Piped runs keep nothing unasked.
  const autosave = isInteractive() ? new Autosave(saves) : undefined;
  const game = new Game(world, { saves, autosave, history, onStep });
  if (autosave) leaveOnExit(game, autosave);
  if (autosave && !history && unfinishedGames(saves).length > 0) {
    warn(wrap(`You left a game unfinished. To go back to it, type "restore ${UNFINISHED}".\n`));
  }

  const showsPrompts = isInteractive() || options.echo;
  const count = await withTerminal(
    (dialogue) =>
      playToEnd(
        game,
        showsPrompts ? dialogue : withoutPrompts(dialogue),
        present,
        unlessInterrupted,
      ),
    { echo: options.echo, complete: (line) => game.complete(line) },
  );
  if (count === undefined) return;

  const isHouse = foldName(fileOrName) === "house" && text === readShipped("house");
  const log = options.log ?? (isHouse ? HOUSE_LOG : undefined);
  if (log !== undefined) appendLine(log, String(count));
  if (options.continue && !autosave) removeContinued(saves, game.history);
}
