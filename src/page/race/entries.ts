// A race's rules as a form holds them: all text, and perhaps not yet making sense.
import { byTeam } from "../../race/field.ts";
import type { TypedRules } from "../../race/parse.ts";
import type { Rules } from "../../race/rules.ts";

export interface TeamEntry {
  /** Follows the team as it is renamed or moved. */
  readonly id: number;
  readonly name: string;
  readonly min: string;
  readonly max: string;
  /** Empty for a lone racer with no number after its name. */
  readonly count: string;
}

export interface Entries {
  readonly teams: readonly TeamEntry[];
  readonly distance: string;
  readonly finish: string;
}

const NEW_TEAMS = ["Green", "Yellow", "Magenta", "Cyan"];

export function entriesFor({ field, distance, finish }: Rules): Entries {
  const teams = byTeam(field).map(([name, members], id) => ({
    id,
    name,
    min: String(members[0]?.steps.min),
    max: String(members[0]?.steps.max),
    count: members[0]?.name === name ? "" : String(members.length),
  }));
  return { teams, distance: String(distance), finish };
}

export function asTyped({ teams, distance, finish }: Entries): TypedRules {
  // A space stands for an empty box, so that the refusal names that box.
  const racer = teams.map(
    ({ name, min, max, count }) =>
      `${name}:${min || " "}-${max || " "}${count.trim() && `x${count}`}`,
  );
  return { racer, distance, finish: finish === "over" ? undefined : finish };
}

export function newTeam(teams: readonly TeamEntry[]): TeamEntry {
  const id = Math.max(...teams.map((team) => team.id)) + 1;
  const name = NEW_TEAMS.find((each) => teams.every((team) => team.name !== each));
  return { id, name: name ?? `Walker ${id + 1}`, min: "0", max: "12", count: "" };
}
