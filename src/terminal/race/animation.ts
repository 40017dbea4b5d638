// Plays races back at a terminal, in a few seconds whatever their length.
import { setTimeout as sleep } from "node:timers/promises";
import type { Race, Rules } from "../../race/race.ts";
import { type Replay, recordRace } from "../../race/replay.ts";
import { describeResult } from "../../race/wording.ts";
import { columns, print, write } from "../output.ts";
import { printWrapped } from "../wrap.ts";
import { hasRoom, lanePainter } from "./lanes.ts";

const LONGEST_MS = 3000;
const SLOWEST_TURN_MS = 400;
const FRAME_MS = 33;
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const CTRL_C = 3;
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

interface Show {
  rules: Rules;
  replay: Replay;
}

const windowSize = () => ({ columns: columns(), rows: process.stdout.rows || 24 });

/**
 * Runs `show` with the cursor hidden and keys read as they are pressed, and puts the terminal back
 * however it ends. `skipped` turns true once any key has been pressed.
 */
async function withRawTerminal(show: (skipped: () => boolean) => Promise<void>): Promise<void> {
  const keys = process.stdin.isTTY ? process.stdin : undefined;
  let skipped = false;

  function restore(): void {
    for (const signal of FATAL_SIGNALS) process.off(signal, die);
    keys?.off("data", onKey).setRawMode(false).pause();
    write(SHOW_CURSOR);
  }
  /** The signal is raised again, so that a shell loop that runs this command stops too. */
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
function redraw(lines: string[], height: number): void {
  const up = height > 0 ? `\x1b[${height}A` : "";
  write(`\r${up}${lines.map((line) => `${line}\x1b[K\n`).join("")}\x1b[J`);
}

async function animate({ rules, replay }: Show, skipped: () => boolean): Promise<void> {
  const size = windowSize();
  const draw = lanePainter(rules, replay, size, process.stdin.isTTY ? "any key skips" : "");
  const duration = Math.min(replay.result.turns * SLOWEST_TURN_MS, LONGEST_MS);
  const start = performance.now();
  for (let progress = 0, height = 0; progress < 1; ) {
    // A resized window has moved the old lines, so drawing over them would leave a mess.
    const now = windowSize();
    if (now.columns !== size.columns || now.rows !== size.rows) return;
    progress = skipped() ? 1 : (performance.now() - start) / duration;
    const lines = draw(progress);
    redraw(lines, height);
    height = lines.length;
    if (progress < 1) await sleep(FRAME_MS);
  }
}

function drawFinish({ rules, replay }: Show): void {
  print(lanePainter(rules, replay, windowSize())(1).join("\n"));
}

async function showEach(shows: Show[], draw: (show: Show) => void | Promise<void>): Promise<void> {
  for (const [index, show] of shows.entries()) {
    if (index > 0) print("");
    if (hasRoom(windowSize())) await draw(show);
    printWrapped(describeResult(show.replay.result, show.rules.finish));
  }
}

/** Shows each race and then its result. One key skips them all. */
export async function watchRaces(races: Race[]): Promise<void> {
  const shows = races.map((race) => ({ rules: race, replay: recordRace(race) }));
  if (process.env.NO_COLOR || process.env.TERM === "dumb") await showEach(shows, drawFinish);
  else await withRawTerminal((skipped) => showEach(shows, (show) => animate(show, skipped)));
}
