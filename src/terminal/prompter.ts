// The terminal as a Dialogue. Typed and piped input are read alike, and no line is lost.
import { createInterface, type Interface } from "node:readline";
import { isatty } from "node:tty";
import type { Dialogue } from "../common/dialogue.ts";
import { printable } from "../common/text.ts";
import { isInteractive, print, write } from "./output.ts";

interface PrompterOptions {
  /** Show each piped line after its prompt, as if it had been typed. */
  echo?: boolean | undefined;
  /** The whole lines that Tab may turn `line` into. */
  complete?: (line: string) => string[];
}

interface Reader {
  readline: Interface;
  lines: AsyncIterator<string>;
  ended: boolean;
}

// A pipe is read in blocks, so lines meant for a later game are already inside its reader.
let pipeReader: Reader | undefined;

/** What was pasted at a terminal beyond the last line that a dialogue read. The next one gets it. */
const typedAhead = { lines: [] as string[], rest: "" };

/**
 * Ctrl-Z. Left to itself, readline stops this process but not a parent such as npm, so the shell
 * never gets the terminal back. It also stops reading, so the game would end on `fg`.
 */
function suspend(readline: Interface): void {
  process.stdin.setRawMode(false);
  // Process 0 is the whole job. The call returns once the job goes on.
  process.kill(0, "SIGTSTP");
  process.stdin.setRawMode(true);
  readline.prompt(true);
}

/** On exit Node resets the terminal, and aborts if it has gone. Ending by the signal skips that. */
function dieIfHungUp(): void {
  if (!isatty(0)) process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP");
}

/** Closing the window ends the program, once the `exit` listeners added so far have run. */
function exitOnHangUp(): void {
  // A terminal fails only when its window has closed, and then there is nobody to tell.
  process.stdin.prependListener("error", () => process.exit());
  process.off("exit", dieIfHungUp).on("exit", dieIfHungUp);
}

function openReader({ complete }: PrompterOptions): Reader {
  const editing = {
    output: process.stdout,
    // A dumb terminal can't redraw a line, so the system's own line editing is left on.
    terminal: process.env.TERM !== "dumb",
    historySize: 500,
    completer: (line: string) => [complete?.(line) ?? [], line],
  };
  const readline = createInterface({
    input: process.stdin,
    crlfDelay: Infinity,
    ...(isInteractive() && editing),
  });
  readline.on("SIGTSTP", () => suspend(readline));
  // The iterator is taken at once: lines that arrive before it exists are dropped.
  const reader = { readline, lines: readline[Symbol.asyncIterator](), ended: false };
  readline.on("close", () => {
    reader.ended = true;
  });
  if (isInteractive()) exitOnHangUp();
  return reader;
}

async function ask(reader: Reader, prompt: string, echo = false): Promise<string | null> {
  const early = typedAhead.lines.shift();
  if (early !== undefined) {
    print(prompt + printable(early));
    return early;
  }
  if (isInteractive() && !reader.ended) {
    reader.readline.setPrompt(prompt);
    reader.readline.prompt(true);
    if (typedAhead.rest) reader.readline.write(typedAhead.rest);
    typedAhead.rest = "";
  } else {
    write(prompt);
  }
  const { done, value } = await reader.lines.next();
  if (done) {
    if (isInteractive() || echo) print("");
    return null;
  }
  if (echo && !isInteractive()) print(printable(value));
  return value;
}

async function closeReader({ readline, lines }: Reader): Promise<void> {
  typedAhead.rest = readline.line;
  readline.close();
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    typedAhead.lines.push(line.value);
  }
}

/** Runs `talk` with the terminal, then stops reading stdin so that the program can exit. */
export async function withTerminal<T>(
  talk: (dialogue: Dialogue) => Promise<T>,
  options: PrompterOptions = {},
): Promise<T> {
  const reader = pipeReader ?? openReader(options);
  if (!isInteractive()) pipeReader = reader;
  if (!reader.ended) reader.readline.resume();
  try {
    return await talk({ say: print, ask: (prompt) => ask(reader, prompt, options.echo) });
  } finally {
    if (isInteractive()) await closeReader(reader);
    else if (!reader.ended) reader.readline.pause();
  }
}
