// Play beside the text. The game is only the commands typed so far, which are replayed from the
// start whenever the world changes. So its saves follow the edits too.
import { useMemo, useState } from "preact/hooks";
import { type DebugNote, debugNotes } from "../../adventure/play/debug.ts";
import { Game } from "../../adventure/play/game.ts";
import { Saves } from "../../adventure/play/saves.ts";
import { warnerFor } from "../../adventure/play/warnings.ts";
import type { World } from "../../adventure/rules/world.ts";
import { counted } from "../../common/text.ts";
import { CommandLine } from "../adventure/command-line.tsx";
import { draftCommandsKey } from "../adventure/drafts.ts";
import { Taps } from "../adventure/taps.tsx";
import { Transcript } from "../adventure/transcript.tsx";
import { Button } from "../parts/button.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { forget, keep, recall } from "../shell/storage.ts";

const NO_HINTS = "The Check tab has a way to win, and can play it for you.";

/**
 * Marks a stored command as having come from a button. Typed text is split into commands at each
 * full stop, but a button's "ask about Mr. Hay" must be replayed as one.
 */
const BUTTON_PREFIX = "\t";

const play = (game: Game, line: string) =>
  (line.startsWith(BUTTON_PREFIX) ? game.perform(line) : game.play(line)).messages;

const hasEnded = ({ status }: Game) => status === "won" || status === "lost";

/** A draft's commands. After a game that has ended, the next visit starts afresh. */
export function useCommands(id: string) {
  const key = draftCommandsKey(id);
  const [ended, setEnded] = useState<readonly string[]>();
  const kept = recall(key);
  const commands = useMemo(() => kept?.split("\n") ?? [], [kept]);
  const change = (next: readonly string[], isOver: boolean) => {
    setEnded(isOver ? next : undefined);
    if (next.length === 0) forget(key);
    else keep(key, (isOver ? [...next, "restart"] : next).join("\n"));
  };
  return [ended ?? commands, change] as const;
}

function replay(world: World, commands: readonly string[]) {
  const saves = new Saves();
  const notes: DebugNote[] = [];
  const game = new Game(world, {
    saves,
    // `startGame` would answer a hint by searching, on this thread and again at every replay.
    adviser: () => ({ kind: "unknown", text: NO_HINTS }),
    warner: warnerFor(world),
    onStep: (step) => void notes.push(...debugNotes(world, step)),
  });
  const opening = { id: 0, command: undefined, messages: game.scene(), fired: [] };
  const turns = commands.map((line, at) => ({
    id: at + 1,
    command: line.trim(),
    messages: play(game, line),
    fired: notes.splice(0),
  }));
  const sinceRestart = turns.slice(commands.lastIndexOf("restart") + 1);
  return { game, turns: [opening, ...sinceRestart], hasSaves: saves.store.slots().length > 0 };
}

/** Missing if the world is that of an earlier text, whose lines have since moved. */
type OnLine = ((line: number) => void) | undefined;

function Fired({ notes, onLine }: { notes: readonly DebugNote[]; onLine: OnLine }) {
  return notes.map(({ line, text }, at) => (
    <p class="fired" key={at}>
      {line && onLine && (
        <button type="button" onClick={() => onLine(line)}>
          line {line}
        </button>
      )}
      {text}
    </p>
  ));
}

/** What the rules remember, and the player can't see. */
function Variables({ game: { world, history } }: { game: Game }) {
  const { flags, counters, timers, count } = history.state;
  const rows = {
    "Flags set": flags.size > 0 ? [...flags] : ["none"],
    Counters: [...world.counters.keys()].map((name) => `${name} ${counters.get(name) ?? 0}`),
    Timers: [...world.timers.keys()].map((name) => `${name} ${timers.get(name) ?? "stopped"}`),
  };
  return (
    <Scroller label="Flags and counters" class="variables aside">
      <p>{counted(count, "action")}</p>
      {Object.entries(rows).map(
        ([kind, values]) =>
          values.length > 0 && (
            <p key={kind}>
              <b>{kind}:</b> {values.join(", ")}
            </p>
          ),
      )}
    </Scroller>
  );
}

interface Props {
  world: World;
  commands: readonly string[];
  onCommands(commands: readonly string[], hasEnded: boolean): void;
  onLine: OnLine;
}

export function Playtest({ world, commands, onCommands, onLine }: Props) {
  const { game, turns, hasSaves } = useMemo(() => replay(world, commands), [world, commands]);
  const hasLines = onLine !== undefined;
  const told = useMemo(
    () => turns.map((turn) => ({ ...turn, notes: <Fired notes={turn.fired} onLine={onLine} /> })),
    [turns, hasLines],
  );
  const send = (line: string) => {
    if (play(game, line).length > 0) onCommands([...commands, line], hasEnded(game));
  };
  // Undo needs the game before a restart. Only saves need those before that.
  const restart = () => {
    const earlier = hasSaves ? commands : commands.slice(commands.lastIndexOf("restart") + 1);
    if (turns.length > 1) onCommands([...earlier, "restart"], false);
  };
  return (
    <div class="playtest" data-focus-fallback=".taps button, input">
      <div class="row">
        <Variables game={game} />
        <Button onClick={() => onCommands(commands.slice(0, -1), false)}>Undo</Button>
        <Button onClick={restart}>Restart</Button>
      </div>
      <Transcript turns={told} />
      {!hasEnded(game) && (
        <div class="taps felt on-felt scroller">
          <Taps key={game.room.name} game={game} onTap={(line) => send(BUTTON_PREFIX + line)} />
        </div>
      )}
      <CommandLine complete={(line) => game.complete(line)} onSend={send} />
    </div>
  );
}
