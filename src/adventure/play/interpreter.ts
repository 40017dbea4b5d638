// Typed lines → what is played. It remembers what a line leaves open: a question, the commands
// still to come, and what `it` and `again` mean.
import { withCommas } from "../../common/text.ts";
import { parseAnswer } from "../parser/answers.ts";
import type { Act, Command, Question } from "../parser/command.ts";
import { complete } from "../parser/completion.ts";
import { splitCommands } from "../parser/line.ts";
import { parseCommand } from "../parser/parse.ts";
import { antecedentsAfter, NO_ANTECEDENTS } from "../parser/pronouns.ts";
import { Scope } from "../parser/scope.ts";
import { isBlank, tokenize, type Words } from "../parser/tokens.ts";
import { ask } from "./guidance.ts";
import type { History } from "./history.ts";
import { AFTER_THE_END } from "./narration.ts";
import { CommandRun, type Played, type StepListener } from "./perform.ts";
import { type Message, message } from "./wording.ts";

const MAX_LINE_LENGTH = 10_000;

/** What came of one command. One about the game, such as `undo`, is left for `Game` to carry out. */
export interface Result {
  readonly messages: readonly Message[];
  readonly played?: readonly Played[];
  readonly meta?: { readonly word: string; readonly argument: string };
}

export class Interpreter {
  readonly #onStep: StepListener | undefined;
  #history: History;
  #question: Question | undefined;
  /** Commands that need no reading: an answer, or a question to ask again. */
  #ready: Command[] = [];
  /** The commands of a line that are still to come. They wait while a question is open. */
  #waiting: Words[] = [];
  /** What `again` repeats: words to read afresh, or the command that an answer settled. */
  #last: { words: Words } | { command: Command } | undefined;
  #antecedents = NO_ANTECEDENTS;

  constructor(history: History, onStep?: StepListener) {
    this.#history = history;
    this.#onStep = onStep;
  }

  /** What the next line will answer, if anything. */
  get question(): Question | undefined {
    return this.#question;
  }

  /** Goes on with the rest of the line in another game. */
  switchTo(history: History): void {
    this.#history = history;
    this.#question = undefined;
    this.#antecedents = NO_ANTECEDENTS;
  }

  /** Takes in a typed line or, if `isSingle`, one command that is never an answer. */
  enter(line: string, isSingle: boolean): void {
    const question = isSingle ? undefined : this.#question;
    this.#question = undefined;
    if (line.length > MAX_LINE_LENGTH) {
      const text = `A line can have at most ${withCommas(MAX_LINE_LENGTH)} characters.`;
      [this.#ready, this.#waiting] = [[{ kind: "remark", text }], []];
      return;
    }
    const words = tokenize(line);
    this.#ready = question ? this.#answer(question, words) : [];
    if (this.#ready.length > 0) return;
    if (isSingle) this.#waiting = words.length > 0 ? [words] : [];
    else this.#waiting = splitCommands(this.#history.world, words);
  }

  /** Plays the next command of the line, unless there is none or a question is open. */
  next(): Result | undefined {
    if (this.#question) return undefined;
    const command = this.#ready.shift();
    if (command) return this.#obey(command);
    const words = this.#waiting.shift();
    return words && this.#obey(this.#read(words));
  }

  /** Drops the rest of the line, whose commands assumed that this one would work. */
  stop(reason: string): Message[] {
    const skipped = this.#waiting.length > 0 ? " The rest of the line was skipped." : "";
    this.#waiting = [];
    return [message("aside", (reason + skipped).trim())];
  }

  /** The lines that Tab may turn `line` into. */
  complete(line: string): string[] {
    return complete(this.#scope(), line, this.#question);
  }

  #scope(): Scope {
    const history = this.#history;
    return new Scope(history.world, history.state, history, this.#antecedents);
  }

  /** Empty if `words` are no answer, but a new command. */
  #answer(question: Question, words: Words): Command[] {
    if (isBlank(words) && words[0]?.word !== "?") {
      this.#waiting = [];
      return [{ kind: "remark", text: "Never mind." }];
    }
    const command = parseAnswer(this.#scope(), question, words);
    if (!command) return [];
    // A journey's moves are right only from where it began.
    if (command.kind === "act") this.#last = command.route ? undefined : { command };
    return command.kind === "meta" && command.word === "help" ? [command, question] : [command];
  }

  #read(words: Words): Command {
    const command = parseCommand(this.#scope(), words);
    if (command.kind !== "meta" || command.word !== "again") {
      if (command.kind !== "remark") this.#last = { words };
      return command;
    }
    if (!this.#last) return { kind: "remark", text: "There is nothing to repeat yet." };
    return "words" in this.#last ? this.#read(this.#last.words) : this.#last.command;
  }

  #obey(command: Command): Result {
    const { world, state } = this.#history;
    if (command.kind === "meta") return { messages: [], meta: command };
    if (command.kind === "remark") {
      if (command.subject) this.#antecedents = { ...this.#antecedents, it: [command.subject] };
      return { messages: this.stop(`${command.text} ${state.ending ? AFTER_THE_END : ""}`.trim()) };
    }
    if (state.ending) return { messages: this.stop(`The game is over. ${AFTER_THE_END}`) };
    if (command.kind === "act") return this.#act(command);
    this.#question = command;
    return { messages: ask(world, state, command) };
  }

  #act(command: Act): Result {
    const { world, state: before } = this.#history;
    const run = new CommandRun(this.#history, command, this.#onStep);
    const { messages, played, hasFailed } = run;
    const after = this.#history.state;
    this.#antecedents = antecedentsAfter(world, this.#antecedents, run, before, after);
    if (after.ending) this.#waiting = [];
    const skipped = hasFailed && this.#waiting.length > 0 ? this.stop("") : [];
    return { messages: [...messages, ...skipped], played };
  }
}
