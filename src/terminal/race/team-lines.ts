// A field as the lines of a table: each team, and its racers under it.
import { type Row, teamColours } from "../../race/teams.ts";
import type { Line } from "../table.ts";

/** A line for each team and racer, with the cells and bar that `describe` gives it. */
export function teamLines<T extends { name: string }>(
  rows: Row<T>[],
  describe: (entry: T, index: number) => Pick<Line, "cells" | "bar">,
): Line[] {
  const colours = teamColours([...new Set(rows.map(({ team }) => team))]);
  return rows.map(({ entry, team, member }, index) => ({
    label: member ? `  ${entry.name}` : entry.name,
    colour: colours.get(team),
    bold: !member,
    ...describe(entry, index),
  }));
}
