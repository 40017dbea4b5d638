// The game that every front end drives: a program, the terminal and the page. It does no I/O.
import { InputError } from "../../common/input-error.ts";
import { counted, foldName } from "../../common/text.ts";
import { WriteError } from "../../common/write-error.ts";
import type { Inventory } from "../inventory.ts";
import type { Item } from "../item.ts";
import { commandToward } from "../parser/phrase.ts";
import type { Room } from "../room.ts";
import { itemsInSight } from "../rules/scope.ts";
import { currentRoom, type State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { describeScore, describeWorld, exitsLine } from "./descriptions.ts";
import { help, mapSoFar } from "./guidance.ts";
import { History } from "./history.ts";
import { Interpreter, type Result } from "./interpreter.ts";
import { whereYouAre } from "./narration.ts";
import { type Offer, offersFor } from "./offers.ts";
import type { Played, StepListener } from "./perform.ts";
import { manageSaves, restore, save } from "./save-commands.ts";
import { makeSave, parseSave } from "./save-file.ts";
import { Saves } from "./saves.ts";
import type { Autosave } from "./unfinished.ts";
import { type View, viewOf } from "./view.ts";
import type { Warner, Warning } from "./warnings.ts";
import { asPlainText, introOf, type Message, message, prose } from "./wording.ts";

/** What came of a line. */
export interface Reply {
  /** The messages as plain text. */
  readonly text: string;
  readonly messages: readonly Message[];
  /** The actions that it played, in order. A command about the game plays none. */
  readonly played: readonly Played[];
}

export interface Hint {
  /** `plan` if a way to win was found. `lost` and `unwinnable` are proved. */
  readonly kind: "plan" | "won" | "lost" | "unwinnable" | "unknown";
  /** A nudge, or why there is none. */
  readonly text: string;
  /** The next command toward a win. */
  readonly command?: string | undefined;
  /** How many undos lead back to a game that can be won. */
  readonly undos?: number | undefined;
}

export type Adviser = (history: History) => Hint;

/** @internal */
export interface GameOptions {
  saves?: Saves;
  /** Without one, nothing is kept unless the player saves it. */
  autosave?: Autosave | undefined;
  /** Without one, a line stops at `hint` until `resume` is called. */
  adviser?: Adviser;
  /** Without one, the front end must call `warn` whenever the game `awaitsWarning`. */
  warner?: Warner;
  /** Whether to start as after `warnings on`. */
  warns?: boolean | undefined;
  /** A game to take up again. */
  history?: History | undefined;
  /** Called with each step as it is played, but not when one is replayed. */
  onStep?: StepListener;
}

/** A game that a restart or a restore replaced, which `undo` brings back. */
interface ReplacedGame {
  readonly history: History;
  readonly by: "restart" | "restore";
  /** How many actions the game that replaced it then had. */
  readonly at: number;
}

const MAX_REPLACED_GAMES = 10;

const aside = (text: string) => [message("aside", text)];

/** A game in progress. `startGame` makes one. */
export class Game {
  readonly world: World;
  /** The title, the introduction and the first room. */
  readonly opening: string;
  readonly #saves: Saves;
  readonly #autosave: Autosave | undefined;
  readonly #adviser: Adviser | undefined;
  readonly #warner: Warner | undefined;
  readonly #interpreter: Interpreter;
  #history: History;
  #replaced: ReplacedGame[] = [];
  /** The last hint found, the state that it is for, and how often `hint` has told it. */
  #advice: { hint: Hint; state: State; timesTold: number } | undefined;
  #warns: boolean;
  /** The last state that was checked for a warning, and what was found. */
  #checked: { state: State; warning: Warning | undefined } | undefined;
  #awaitsHint = false;
  #hasQuit = false;

  /** @internal */
  constructor(world: World, options: GameOptions = {}) {
    const { saves = new Saves(), autosave, adviser, warner, warns, history, onStep } = options;
    this.world = world;
    this.#saves = saves;
    this.#autosave = autosave;
    this.#adviser = adviser;
    this.#warner = warner;
    this.#warns = Boolean(warns) && world.show.hints;
    this.#history = history ?? new History(world);
    this.#interpreter = new Interpreter(this.#history, onStep);
    this.opening = asPlainText(this.scene());
  }

  /** The title, the introduction if no action has been taken, and the player's room. */
  scene(): Message[] {
    const [{ title }, intro] = [this.world, introOf(this.world)];
    const story = intro && this.count === 0 ? [message("prose", intro)] : [];
    return [message("title", title), ...story, ...whereYouAre(this.world, this.#state)];
  }

  /** Plays a line as the terminal would, and gives the reply. Typed saves stay in memory. */
  send(line: string): string {
    return this.play(line).text;
  }

  /** As `send`, with the reply as data. */
  play(line: string): Reply {
    return this.#enter(line, false);
  }

  /** Plays exactly one command, as from a button. It is never taken as the answer to a question. */
  perform(command: string): Reply {
    return this.#enter(command, true);
  }

  /** It is `quit` only until the next line is sent. */
  get status(): "playing" | "won" | "lost" | "quit" {
    return this.#state.ending ?? (this.#hasQuit ? "quit" : "playing");
  }

  /** The number of actions taken. */
  get count(): number {
    return this.#state.count;
  }

  /** Where the player is. */
  get room(): Room {
    return currentRoom(this.world, this.#state);
  }

  /** What lies in the room now, scenery included. Nothing, in the dark. */
  get itemsHere(): readonly Item[] {
    return itemsInSight(this.world, this.#state);
  }

  /** What the player carries. */
  get inventory(): Inventory {
    return this.#state.inventory;
  }

  /** What the player can see now. Looking at it takes no action. */
  view(): View {
    const [state, advice] = [this.#state, this.#advice];
    const isTold = advice?.state === state && advice.timesTold > 1;
    const suggestion = isTold ? advice.hint.command : undefined;
    return viewOf({ world: this.world, state, question: this.#interpreter.question, suggestion });
  }

  /** What is worth trying on the thing of this `name` or, with none, in the room. */
  offers(name?: string): Offer[] {
    return this.#state.ending ? [] : offersFor(this.world, this.#state, name);
  }

  /** The lines that Tab may turn `line` into. */
  complete(line: string): string[] {
    return this.#interpreter.complete(line);
  }

  /** Both the nudge and the next command, unless the world gives no hints. */
  hint(): Hint | undefined {
    if (!this.world.show.hints) return undefined;
    if (this.#advice?.state !== this.#state) {
      const hint = this.#adviser?.(this.#history);
      this.#advice = hint && { hint, state: this.#state, timesTold: 0 };
    }
    return this.#advice?.hint;
  }

  /** The game so far, as the text of a save file. */
  save(): string {
    return makeSave(this.history);
  }

  /** @throws InputError, leaving this game as it was, if the save does not fit the world. */
  restore(text: string): void {
    this.#switchTo(parseSave(this.world, text));
    this.#replaced = [];
  }

  /** @internal */
  get history(): History {
    return this.#history;
  }

  /** Unlike `status`, this also tells of quitting a game that is lost. @internal */
  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  /**
   * Without an adviser, a line stops at `hint`. The front end finds one in its own time, and
   * passes it to `resume`.
   * @internal
   */
  get awaitsHint(): boolean {
    return this.#awaitsHint;
  }

  /** @internal */
  resume(hint: Hint | undefined): Reply {
    if (!this.#awaitsHint) return { text: "", messages: [], played: [] };
    this.#awaitsHint = false;
    if (!hint) return this.#playRest(this.#interpreter.stop("The search for a hint was stopped."));
    this.#advice = { hint, state: this.#state, timesTold: 0 };
    return this.#playRest(this.#tellHint());
  }

  /** Whether `warnings` are on. @internal */
  get warns(): boolean {
    return this.#warns;
  }

  /** @internal */
  get awaitsWarning(): boolean {
    return this.#warns && this.#checked?.state !== this.#state;
  }

  /**
   * Takes what a warner found for the present state. A player who was warned and played on is not
   * told again.
   * @internal
   */
  warn(warning: Warning | undefined): Message[] {
    const before = this.#checked;
    this.#checked = { state: this.#state, warning };
    const hasPlayedOn = before?.warning && before.state.count < this.count;
    return warning && !hasPlayedOn ? [message("warning", warning.text)] : [];
  }

  get #state(): State {
    return this.#history.state;
  }

  #enter(line: string, isSingle: boolean): Reply {
    this.#hasQuit = this.#awaitsHint = false;
    this.#interpreter.enter(line, isSingle);
    return this.#playRest([]);
  }

  #playRest(told: readonly Message[]): Reply {
    const results: Result[] = [{ messages: told }];
    while (!this.#hasQuit && !this.#awaitsHint) {
      const result = this.#interpreter.next();
      if (!result) break;
      const { meta } = result;
      results.push(meta ? { messages: this.#tryMeta(meta.word, meta.argument) } : result);
    }
    if (this.#warner && this.awaitsWarning) {
      results.push({ messages: this.warn(this.#warner(this.#history)) });
    }
    const failure = this.#autosave?.keep(this.#history);
    if (failure) results.push({ messages: aside(failure) });
    const messages = results.flatMap((each) => each.messages);
    const played = results.flatMap((each) => each.played ?? []);
    return { text: asPlainText(messages), messages, played };
  }

  #switchTo(history: History): void {
    this.#autosave?.leave(this.#history);
    this.#awaitsHint = false;
    this.#checked = undefined;
    this.#history = history;
    this.#interpreter.switchTo(history);
  }

  #tryMeta(word: string, argument: string): Message[] {
    try {
      return this.#meta(word, argument);
    } catch (error) {
      if (error instanceof InputError || error instanceof WriteError)
        return this.#interpreter.stop(error.message);
      throw error;
    }
  }

  #meta(word: string, argument: string): Message[] {
    switch (word) {
      case "quit":
        this.#hasQuit = true;
        return aside("Goodbye.");
      case "undo":
        return this.#undo();
      case "restart":
        return this.#restart();
      case "save":
        return aside(save(this.#saves, this.#history, argument));
      case "restore":
        return this.#restore(argument);
      case "saves":
        return manageSaves(this.#saves, this.#history, argument);
      case "map":
        return mapSoFar(this.#history);
      case "exits":
        return [exitsLine(this.world, this.#state)];
      case "score":
        return describeScore(this.world, this.#state);
      case "about":
        return describeWorld(this.world);
      case "hint":
        return this.#tellHint();
      case "warnings":
        return aside(this.#switchWarnings(foldName(argument)));
      default:
        return help(this.world, this.#state);
    }
  }

  #undo(): Message[] {
    const replaced = this.#replaced.at(-1);
    if (replaced && (replaced.at === this.#state.count || this.#history.actions.length === 0)) {
      this.#replaced.pop();
      this.#switchTo(replaced.history);
      return this.#undone(replaced.by);
    }
    this.#checked = undefined;
    const action = this.#history.undo();
    if (!action) return aside("There is nothing to undo.");
    return this.#undone(commandToward(this.world, this.#state, action) ?? "the last action");
  }

  #undone(line: string): Message[] {
    const { displayName } = currentRoom(this.world, this.#state);
    return aside(`Undone: ${line}. ${displayName}, after ${this.#actionsSoFar()}.`);
  }

  /** If the game in progress has moves that `next` lacks, keeps it for `undo`, and says so. */
  #replaceGame(next: History, by: ReplacedGame["by"]): Message[] {
    const history = this.#history;
    if (next.continues(history)) {
      // Restoring twice must leave the first restore as easy to undo as it was.
      if (next.actions.length > history.actions.length) this.#switchTo(next);
      return [];
    }
    const replaced = { history, by, at: next.state.count };
    this.#replaced = [...this.#replaced, replaced].slice(-MAX_REPLACED_GAMES);
    this.#switchTo(next);
    return aside('"undo" goes back to the game that you left.');
  }

  #restart(): Message[] {
    const wayBack = this.#replaceGame(new History(this.world), "restart");
    return [...this.scene(), ...wayBack];
  }

  #restore(typed: string): Message[] {
    const { name, history, notes } = restore(this.#saves, this.#history, typed);
    const wayBack = this.#replaceGame(history, "restore");
    const restored = [`Restored "${name}", after ${this.#actionsSoFar()}.`, ...notes];
    return [...restored.flatMap(aside), ...wayBack, ...whereYouAre(this.world, this.#state)];
  }

  /** First the nudge and then, in the same position, the command. */
  #tellHint(): Message[] {
    if (!this.world.show.hints) return aside("This game gives no hints.");
    const hint = this.hint();
    if (!hint || !this.#advice) {
      this.#awaitsHint = true;
      return [];
    }
    const isFirst = this.#advice.timesTold++ === 0;
    if (!hint.command) return prose(hint.text);
    return prose(isFirst ? `${hint.text} Ask again for the next command.` : `Try: ${hint.command}`);
  }

  #switchWarnings(setting: string): string {
    if (!this.world.show.hints) return "This game gives no hints, and so no warnings.";
    if (setting !== "on" && setting !== "off") {
      return `Warnings are ${this.#warns ? "on" : "off"}. Type "warnings on" or "warnings off".`;
    }
    this.#warns = setting === "on";
    this.#checked = undefined;
    return this.#warns
      ? "Warnings are on. You will be told when it is proved that this game can't be won."
      : "Warnings are off.";
  }

  #actionsSoFar(): string {
    return counted(this.#state.count, "action");
  }
}
