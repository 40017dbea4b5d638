// One picture of a race: a lane for each racer, fitted to the window.
import { withCommas } from "../../common/text.ts";
import { goalOf, type Rules } from "../../race/race.ts";
import { momentAt, type Replay } from "../../race/replay.ts";
import { byTeam, teamColours } from "../../race/teams.ts";
import { alignRight, fitLeft, widest } from "../fit.ts";
import { paint } from "../output.ts";

export interface Size {
  columns: number;
  rows: number;
}

/** A heading, a footnote, the result and the next prompt all need room too. */
const OTHER_ROWS = 4;
const WIDEST_PICTURE = 100;

export const hasRoom = ({ columns, rows }: Size) => columns >= 24 && rows > OTHER_ROWS;

/** The lanes that fit, in walking order. Those who finish furthest back are left out. */
function chooseLanes(finalPositions: number[], room: number): number[] {
  return [...finalPositions.entries()]
    .sort(([, a], [, b]) => b - a)
    .slice(0, room)
    .map(([lane]) => lane)
    .sort((a, b) => a - b);
}

/** Gives a function that draws the race at any progress from 0 to 1, always on as many lines. */
export function lanePainter(rules: Rules, replay: Replay, size: Size, hint = "") {
  const { field, distance } = rules;
  const final = momentAt(replay, Infinity).positions;
  const lanes = chooseLanes(final, size.rows - OTHER_ROWS);
  const colours = teamColours(byTeam(field).map(([team]) => team));
  // A line that fills the last column would wrap on some terminals.
  const width = Math.min(size.columns - 1, WIDEST_PICTURE);
  const nameWidth = Math.min(widest(field.map(({ name }) => name)), Math.floor(width / 3));
  const milesWidth = withCommas(Math.max(...final)).length;
  const trackWidth = width - nameWidth - milesWidth - 3;

  function drawLane(lane: number, position: number): string {
    const { name = "", team = "" } = field[lane] ?? {};
    const walked = Math.min(Math.floor((position / goalOf(rules)) * trackWidth), trackWidth);
    const won = walked === trackWidth;
    const trail = paint(colours.get(team) ?? "cyan", "━".repeat(walked) + (won ? "★" : "●"));
    const ahead = won ? "" : paint("dim", `${"·".repeat(trackWidth - walked - 1)}│`);
    const miles = alignRight(withCommas(Math.floor(position)), milesWidth);
    return `${fitLeft(name, nameWidth)} ${trail}${ahead} ${miles}`;
  }

  /** The heading ends above the finishing line. It leaves out what there is no room for. */
  function drawHeading(turn: number, running: boolean): string {
    const clock = `Turn ${withCommas(turn)}`;
    const room = nameWidth + trackWidth + 2 - clock.length;
    const line = withCommas(distance);
    const middle = running && hint.length + line.length + 4 <= room ? `  ${hint}` : "";
    const end = line.length < room ? alignRight(line, room - middle.length) : "";
    return paint("bold", clock) + paint("dim", middle + end);
  }

  return (progress: number): string[] => {
    const { turn, positions } = momentAt(replay, progress * replay.result.turns);
    const hidden = field.length - lanes.length;
    return [
      drawHeading(turn, progress < 1),
      ...lanes.map((lane) => drawLane(lane, positions[lane] ?? 0)),
      ...(hidden > 0 ? [paint("dim", `and ${hidden} more`)] : []),
    ];
  };
}
