// `parlour adventure`: one game at the terminal, with its saves and its log.

import { adviserFor } from "../../adventure/checker/hint.ts";
import { SHIPPED_WORLDS } from "../../adventure/load/shipped.ts";
import { playToEnd } from "../../adventure/main.ts";
import { readSave } from "../../adventure/play/saves.ts";
import { Session } from "../../adventure/play/session.ts";
import type { Dialogue } from "../../common/dialogue.ts";
import { foldName } from "../../common/text.ts";
import { appendLine } from "../files.ts";
import { isInteractive, warn } from "../output.ts";
import { withTerminal } from "../prompter.ts";
import { openWorld } from "../world/open.ts";
import { wrap } from "../wrap.ts";
import { finishGame, KEPT, keepGame } from "./kept-game.ts";
import { present } from "./present.ts";
import { SaveFolder } from "./save-folder.ts";

export interface PlayOptions {
  continue?: boolean;
  log?: string;
  echo?: boolean;
}

const HOUSE_LOG = "gamelog.txt";

/** A prompt that nothing follows would share its line with the reply, which must stand alone. */
function withoutPrompts({ say, ask }: Dialogue): Dialogue {
  return { say, ask: () => ask("") };
}

/** Closing the window is leaving the game too. */
function onHangUp(lastAct: () => void): void {
  for (const signal of ["SIGHUP", "SIGTERM"] as const) {
    process.once(signal, () => {
      try {
        lastAct();
      } finally {
        process.exit();
      }
    });
  }
}

function offerKeptGame(session: Session, saves: SaveFolder, wanted = false): void {
  if (!saves.has(KEPT)) {
    if (wanted) warn(wrap("No unfinished game was kept, so this is a new one.\n"));
  } else if (wanted) {
    session.takeUp(readSave(saves, KEPT, session.world));
  } else if (isInteractive()) {
    warn(wrap(`You left a game unfinished. To go back to it, type "restore ${KEPT}".\n`));
  }
}

/** Piped runs keep nothing unasked. */
function keepIfUnfinished({ history, state }: Session, saves: SaveFolder): void {
  if (!isInteractive() || state.count === 0 || state.ending === "won") return;
  keepGame(saves, history);
  warn(wrap("Your game is kept. To go on, add --continue to the same command."));
}

export async function playWorld(fileOrName: string, options: PlayOptions): Promise<void> {
  const { world, text } = openWorld(fileOrName);
  const saves = new SaveFolder(world);
  const session = new Session(world, { saves, adviser: adviserFor(world) });
  offerKeptGame(session, saves, options.continue);
  if (isInteractive()) onHangUp(() => keepIfUnfinished(session, saves));

  const showsPrompts = isInteractive() || options.echo;
  const count = await withTerminal(
    (dialogue) => playToEnd(session, showsPrompts ? dialogue : withoutPrompts(dialogue), present),
    { echo: options.echo, complete: (line) => session.complete(line) },
  );
  if (count === undefined) return keepIfUnfinished(session, saves);

  const isHouse = foldName(fileOrName) === "house" && text === SHIPPED_WORLDS.get("house");
  const log = options.log ?? (isHouse ? HOUSE_LOG : undefined);
  if (log !== undefined) appendLine(log, String(count));
  if (isInteractive() || options.continue) finishGame(saves, session.history);
}
