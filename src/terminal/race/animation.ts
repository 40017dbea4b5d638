// Plays races back at a terminal, in a few seconds whatever their length.
import { setTimeout as sleep } from "node:timers/promises";
import type { Race, Rules } from "../../race/race.ts";
import { type Replay, recordRace } from "../../race/replay.ts";
import { describeResult } from "../../race/wording.ts";
import { columns, print } from "../output.ts";
import { printWrapped } from "../wrap.ts";
import { hasRoom, lanePainter } from "./lanes.ts";
import { redraw, withStage } from "./stage.ts";

const LONGEST_MS = 3000;
const SLOWEST_TURN_MS = 400;
const FRAME_MS = 33;

interface Show {
  rules: Rules;
  replay: Replay;
}

const windowSize = () => ({ columns: columns(), rows: process.stdout.rows || 24 });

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
  else await withStage((skipped) => showEach(shows, (show) => animate(show, skipped)));
}
