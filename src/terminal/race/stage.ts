// Borrows the terminal for an animation, and hands it back as it was however that ends.
import { write } from "../output.ts";

const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const CTRL_C = 3;
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs `show` with the cursor hidden. `skipped` turns true once any key has been pressed. */
export async function withStage(show: (skipped: () => boolean) => Promise<void>): Promise<void> {
  const keys = process.stdin.isTTY ? process.stdin : undefined;
  let skipped = false;

  function restore(): void {
    for (const signal of FATAL_SIGNALS) process.off(signal, die);
    keys?.off("data", onKey).setRawMode(false).pause();
    write(SHOW_CURSOR);
  }
  /** Ending by the signal itself tells a shell to stop the loop that we may be part of. */
  function die(signal: NodeJS.Signals): void {
    restore();
    process.kill(process.pid, signal);
  }
  function onKey(bytes: Buffer): void {
    if (bytes.includes(CTRL_C)) die("SIGINT");
    skipped = true;
  }

  for (const signal of FATAL_SIGNALS) process.on(signal, die);
  keys?.setRawMode(true).on("data", onKey).resume();
  write(HIDE_CURSOR);
  try {
    await show(() => skipped);
  } finally {
    restore();
  }
}

/** Draws `lines` over the last `height` lines, and leaves the cursor below them. */
export function redraw(lines: string[], height: number): void {
  const up = height > 0 ? `\x1b[${height}A` : "";
  write(`\r${up}${lines.map((line) => `${line}\x1b[K\n`).join("")}\x1b[J`);
}
