// `checkWorld`, with a win that its author gives as commands. The checker itself takes only actions.
import { InputError } from "../../common/input-error.ts";
import { quoted, withCommas } from "../../common/text.ts";
import { type CheckOptions as BaseOptions, checkWorld as check } from "../checker/check.ts";
import type { Report } from "../checker/report/report.ts";
import { parseCommand } from "../parser/parse.ts";
import { Scope } from "../parser/scope.ts";
import { tokenize } from "../parser/tokens.ts";
import type { Action } from "../rules/action.ts";
import { assertWorld, type World } from "../rules/world.ts";
import { Game } from "./game.ts";
import { MAX_TRANSCRIPT_COMMANDS } from "./transcript.ts";

export interface CheckOptions extends BaseOptions {
  /** A known win: a transcript, whose commands start with `>`, or else lines of commands. */
  readonly walkthrough?: string | readonly string[] | undefined;
}

const isAboutGame = ({ world, history }: Game, command: string) =>
  parseCommand(new Scope(world, history.state), tokenize(command)).kind === "meta";

/**
 * The actions that a walkthrough plays. `name` is what messages call it.
 * @throws InputError, with the line at which it fails, if it does not win.
 */
export function winningActions(world: World, text: string, name: string): readonly Action[] {
  const lines = text.split(/\r\n?|\n/).map((line, at) => ({ number: at + 1, text: line.trim() }));
  const typed = lines.filter(({ text }) => text.startsWith(">"));
  const commands = typed.length > 0 ? typed : lines.filter(({ text }) => /^[^#]/.test(text));
  if (commands.length === 0) throw new InputError(`${name} has no commands.`);
  if (commands.length > MAX_TRANSCRIPT_COMMANDS) {
    const limit = withCommas(MAX_TRANSCRIPT_COMMANDS);
    throw new InputError(`${name} has too many commands: the limit is ${limit}.`);
  }

  const game = new Game(world);
  // A win can survive a command that fails, so one is blamed only if the win never comes.
  let firstFailure: string | undefined;
  let last = "";
  for (const { number, text } of commands) {
    const command = text.replace(/^>\s*/, "");
    const { played, text: reply } = game.play(command);
    if (game.status === "won") return game.history.actions;
    last = `line ${number}, ${quoted(command)}. The game said: ${reply.replace(/\s+/g, " ").trim()}`;
    const isRefused = played.some(({ failure }) => failure);
    const isUnread = played.length === 0 && !isAboutGame(game, command);
    if (isRefused || isUnread) firstFailure ??= last;
    if (game.status === "lost") break;
  }
  if (firstFailure) throw new InputError(`${name} does not win. It first fails at ${firstFailure}`);
  const ending =
    game.status === "lost" ? "It loses the game at" : "The game goes on after its last,";
  throw new InputError(`${name} does not win. ${ending} ${last}`);
}

/** @throws InputError for an unknown option, a budget out of range, or a walkthrough that does not win. */
export function checkWorld(world: World, options: CheckOptions = {}): Report {
  assertWorld(world);
  const walkthrough = options?.walkthrough;
  if (walkthrough === undefined) return check(world, options);
  const lines = [walkthrough].flat();
  if (lines.some((line) => typeof line !== "string"))
    throw new InputError("The walkthrough must be a text, or a list of commands.");
  return check(world, options, winningActions(world, lines.join("\n"), "The walkthrough"));
}
