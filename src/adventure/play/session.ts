// The command interpreter behind `Game`: lines in, messages out, with no I/O.
import { InputError } from "../../common/input-error.ts";
import { counted, withCommas } from "../../common/text.ts";
import { WriteError } from "../../common/write-error.ts";
import type { Act, Command, Question } from "../parser/command.ts";
import { splitCommands } from "../parser/grammar.ts";
import { parseAnswer, parseCommand } from "../parser/parse.ts";
import { commandToward } from "../parser/phrase.ts";
import { antecedentsAfter, NO_ANTECEDENTS } from "../parser/pronouns.ts";
import { makeScope, type Scope } from "../parser/scope.ts";
import { completeAnswer, completeCommand } from "../parser/suggestions.ts";
import { isBlank, tokenize, type Words } from "../parser/tokens.ts";
import { currentRoom, type State } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { describeScore, describeWorld, exitsLine } from "./descriptions.ts";
import { ask, help, mapSoFar } from "./guidance.ts";
import { History } from "./history.ts";
import { AFTER_THE_END, whereYouAre } from "./narration.ts";
import { CommandRun, type Played, type StepListener } from "./perform.ts";
import {
  continues,
  listSaves,
  memoryStore,
  readSave,
  type SaveStore,
  saveAs,
  saveName,
} from "./saves.ts";
import { introOf, type Message, message, prose } from "./wording.ts";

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

export interface SessionOptions {
  saves?: SaveStore;
  /** Without one, a line stops at `hint` until `resume` is called. */
  adviser?: Adviser;
  /** A game to take up again. */
  history?: History;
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

const MAX_LINE_LENGTH = 10_000;
const MAX_REPLACED_GAMES = 10;

const aside = (text: string) => [message("aside", text)];

export class Session {
  readonly world: World;
  readonly #saves: SaveStore;
  readonly #onStep: StepListener | undefined;
  readonly #adviser: Adviser | undefined;
  #history: History;
  #replaced: ReplacedGame[] = [];
  #question: Question | undefined;
  /** The commands of a line that are still to come. They wait while a question is open. */
  #waiting: Words[] = [];
  /** What `again` repeats: words to read afresh, or the command that an answer settled. */
  #last: { words: Words } | { command: Command } | undefined;
  #antecedents = NO_ANTECEDENTS;
  #played: Played[] = [];
  /** The last hint found, the state that it is for, and how often `hint` has told it. */
  #advice: { hint: Hint; state: State; timesTold: number } | undefined;
  #awaitsHint = false;
  #hasQuit = false;

  constructor(
    world: World,
    { saves = memoryStore(), adviser, history, onStep }: SessionOptions = {},
  ) {
    this.world = world;
    this.#saves = saves;
    this.#onStep = onStep;
    this.#adviser = adviser;
    this.#history = history ?? new History(world);
  }

  get history(): History {
    return this.#history;
  }

  get state(): State {
    return this.#history.state;
  }

  /** What the next line will answer, if anything. */
  get question(): Question | undefined {
    return this.#question;
  }

  /** The actions that the last line played, in order, with what came of each. */
  get played(): readonly Played[] {
    return this.#played;
  }

  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  get awaitsHint(): boolean {
    return this.#awaitsHint;
  }

  /** The command that `hint` gave, until the game moves on. */
  get suggestion(): string | undefined {
    const advice = this.#advice;
    return advice?.state === this.state && advice.timesTold > 1 ? advice.hint.command : undefined;
  }

  opening(): Message[] {
    const [{ title }, intro] = [this.world, introOf(this.world)];
    const story = intro && this.state.count === 0 ? [message("prose", intro)] : [];
    return [message("title", title), ...story, ...whereYouAre(this.world, this.state)];
  }

  /** Plays one typed line, which may hold several commands or answer a question. */
  send(line: string): Message[] {
    return this.#begin(line, (words) => {
      const answered = this.#answer(words);
      if (!answered) this.#waiting = splitCommands(this.world, words);
      return answered ?? [];
    });
  }

  /** Plays `line` as a single command. It cancels any open question. */
  perform(line: string): Message[] {
    return this.#begin(line, (words) => {
      this.#question = undefined;
      this.#waiting = words.length > 0 ? [words] : [];
      return [];
    });
  }

  /** Tells the hint that a line stopped for, and plays the rest of that line. */
  resume(hint: Hint): Message[] {
    this.#played = [];
    if (!this.#awaitsHint) return [];
    this.#awaitsHint = false;
    this.#advice = { hint, state: this.state, timesTold: 0 };
    return [...this.#tellHint(), ...this.#playWaiting()];
  }

  hint(): Hint | undefined {
    if (!this.world.show.hints) return undefined;
    if (this.#advice?.state !== this.state) {
      const hint = this.#adviser?.(this.#history);
      this.#advice = hint && { hint, state: this.state, timesTold: 0 };
    }
    return this.#advice?.hint;
  }

  /** The lines that Tab may turn `line` into. */
  complete(line: string): string[] {
    const [scope, question] = [this.#scope(), this.#question];
    return question ? completeAnswer(scope, question, line) : completeCommand(scope, line);
  }

  /** Goes on from another game of the same world. */
  takeUp(history: History): void {
    this.#replaced = [];
    this.#switchTo(history);
  }

  /** `start` says which commands the words hold, and may reply at once. */
  #begin(line: string, start: (words: Words) => Message[]): Message[] {
    this.#played = [];
    if (line.length > MAX_LINE_LENGTH) {
      return aside(`A line can have at most ${withCommas(MAX_LINE_LENGTH)} characters.`);
    }
    this.#hasQuit = this.#awaitsHint = false;
    return [...start(tokenize(line)), ...this.#playWaiting()];
  }

  #playWaiting(): Message[] {
    const replies: Message[][] = [];
    while (!this.#question && !this.#hasQuit && !this.#awaitsHint) {
      const next = this.#waiting.shift();
      if (!next) break;
      replies.push(this.#read(next));
    }
    return replies.flat();
  }

  #switchTo(history: History): void {
    this.#awaitsHint = false;
    this.#history = history;
    this.#question = undefined;
    this.#antecedents = NO_ANTECEDENTS;
  }

  #scope(): Scope {
    return makeScope(this.world, this.state, {
      antecedents: this.#antecedents,
      history: this.#history,
    });
  }

  /** Undefined unless `words` reply to an open question. */
  #answer(words: Words): Message[] | undefined {
    const question = this.#question;
    this.#question = undefined;
    if (!question) return undefined;
    if (isBlank(words) && words[0]?.word !== "?") {
      this.#waiting = [];
      return aside("Never mind.");
    }
    const command = parseAnswer(this.#scope(), question, words);
    if (!command) return undefined;
    // A journey's moves are right only from where it began.
    if (command.kind === "act") this.#last = command.isJourney ? undefined : { command };
    const messages = this.#obey(command);
    const asksAgain = command.kind === "meta" && command.word === "help";
    return asksAgain ? [...messages, ...this.#obey(question)] : messages;
  }

  #read(words: Words): Message[] {
    const command = parseCommand(this.#scope(), words);
    if (command.kind !== "meta" || command.word !== "again") {
      if (command.kind !== "remark") this.#last = { words };
      return this.#obey(command);
    }
    if (!this.#last) return aside("There is nothing to repeat yet.");
    return "words" in this.#last ? this.#read(this.#last.words) : this.#obey(this.#last.command);
  }

  #obey(command: Command): Message[] {
    if (command.kind === "meta") return this.#tryMeta(command.word, command.argument);
    if (command.kind === "remark") {
      if (command.subject) this.#antecedents = { ...this.#antecedents, it: [command.subject] };
      return this.#stop(command.text);
    }
    if (this.state.ending) return this.#stop(`The game is over. ${AFTER_THE_END}`);
    if (command.kind === "act") return this.#act(command);
    this.#question = command;
    return ask(this.world, this.state, command);
  }

  /** Drops the rest of the line, whose commands assumed that this one would work. */
  #stop(reason: string): Message[] {
    const skipped = this.#waiting.length > 0 ? " The rest of the line was skipped." : "";
    this.#waiting = [];
    return aside((reason + skipped).trim());
  }

  #act(command: Act): Message[] {
    const before = this.state;
    const { messages, played, hasFailed } = new CommandRun(this.#history, command, this.#onStep);
    this.#played.push(...played);
    // A door that was opened on the way is not what `it` means, unless the command stopped there.
    const actions = played
      .filter((each) => !each.isImplicit || each === played.at(-1))
      .map(({ action }) => action);
    this.#antecedents = antecedentsAfter(
      this.world,
      this.#antecedents,
      actions,
      before,
      this.state,
    );
    if (this.state.ending) this.#waiting = [];
    return hasFailed && this.#waiting.length > 0 ? [...messages, ...this.#stop("")] : messages;
  }

  #tryMeta(word: string, argument: string): Message[] {
    try {
      return this.#meta(word, argument);
    } catch (error) {
      if (error instanceof InputError || error instanceof WriteError)
        return this.#stop(error.message);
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
        return aside(saveAs(this.#saves, saveName(argument), this.#history));
      case "restore":
        return this.#restore(saveName(argument));
      case "saves":
        return aside(listSaves(this.#saves));
      case "map":
        return mapSoFar(this.#history);
      case "exits":
        return [exitsLine(this.world, this.state)];
      case "score":
        return describeScore(this.world, this.state);
      case "about":
        return describeWorld(this.world);
      case "hint":
        return this.#tellHint();
      default:
        return help(this.world, this.state);
    }
  }

  #undo(): Message[] {
    const replaced = this.#replaced.at(-1);
    if (replaced && (replaced.at === this.state.count || this.#history.actions.length === 0)) {
      this.#replaced.pop();
      this.#switchTo(replaced.history);
      return this.#undone(replaced.by);
    }
    const action = this.#history.undo();
    if (!action) return aside("There is nothing to undo.");
    return this.#undone(commandToward(this.world, this.state, action) ?? "the last action");
  }

  #undone(line: string): Message[] {
    const { displayName } = currentRoom(this.world, this.state);
    return aside(`Undone: ${line}. ${displayName}, after ${this.#actionsSoFar()}.`);
  }

  /** If the game in progress has moves that `next` lacks, keeps it for `undo`, and says so. */
  #replaceGame(next: History, by: ReplacedGame["by"]): Message[] {
    const history = this.#history;
    if (continues(next, history)) {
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
    return [...this.opening(), ...wayBack];
  }

  #restore(name: string): Message[] {
    const wayBack = this.#replaceGame(readSave(this.#saves, name, this.world), "restore");
    const restored = aside(`Restored "${name}", after ${this.#actionsSoFar()}.`);
    return [...restored, ...wayBack, ...whereYouAre(this.world, this.state)];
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

  #actionsSoFar(): string {
    return counted(this.state.count, "action");
  }
}
