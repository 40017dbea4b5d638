// Transcripts as tests: lines that start with `>` are typed, and the others must be in the reply.
import { InputError } from "../../common/input-error.ts";
import { withCommas } from "../../common/text.ts";
import type { Game } from "./game.ts";

export const MAX_TRANSCRIPT_BYTES = 10_000_000;
export const MAX_TRANSCRIPT_COMMANDS = 100_000;

export interface TranscriptLine {
  /** Its place in the file, counting from 1. */
  readonly number: number;
  readonly text: string;
}

export interface Mismatch {
  readonly expected: TranscriptLine;
  /** The command that was last typed. There is none while the game's opening is compared. */
  readonly command: string | undefined;
  readonly reply: string;
  /** Whether the reply has the text, but only before the end of the last line that matched. */
  readonly isOutOfOrder: boolean;
}

/** A terminal wraps text and an editor may curl its quotes, so neither makes a difference. */
function normalized(text: string): string {
  const straight = text.normalize("NFC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  return straight.replace(/\s+/g, " ").trim();
}

const isCommand = ({ text }: TranscriptLine) => text.startsWith(">");

/**
 * The lines of a transcript that are not blank.
 * @throws InputError, naming `file`, if it has no commands or too many.
 */
export function readTranscript(text: string, file: string): TranscriptLine[] {
  const lines: TranscriptLine[] = [];
  text.split(/\r\n?|\n/).forEach((line, at) => {
    if (line.trim()) lines.push({ number: at + 1, text: line.trim() });
  });
  const commands = lines.filter(isCommand).length;
  if (commands === 0) {
    throw new InputError(`${file} has no commands. Start each with ">", as in "> look".`);
  }
  if (commands > MAX_TRANSCRIPT_COMMANDS) {
    const limit = withCommas(MAX_TRANSCRIPT_COMMANDS);
    throw new InputError(`${file} has too many commands: the limit is ${limit}.`);
  }
  return lines;
}

/** Plays a transcript in a new game, and stops at the first line that the game does not print. */
export function firstMismatch(game: Game, lines: readonly TranscriptLine[]): Mismatch | undefined {
  let command: string | undefined;
  let reply = game.opening;
  let unread = normalized(reply);
  for (const line of lines) {
    const text = normalized(line.text);
    // A world's own text may start with ">", and `--echo` prints it like any other.
    if (isCommand(line) && !unread.startsWith(text)) {
      command = line.text.slice(1).trim();
      reply = game.send(command);
      unread = normalized(reply);
      continue;
    }
    const at = unread.indexOf(text);
    if (at < 0) {
      return { expected: line, command, reply, isOutOfOrder: normalized(reply).includes(text) };
    }
    unread = unread.slice(at + text.length).trimStart();
  }
  return undefined;
}
