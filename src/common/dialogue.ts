/** Where a game reads and writes: a terminal, a test or a bot. */
export interface Dialogue {
  /** Shows `text` and ends the line. */
  say(text: string): void;
  /** Shows `prompt` with no line end. Gives the reply, or null once input has ended. */
  ask(prompt: string): Promise<string | null>;
}
