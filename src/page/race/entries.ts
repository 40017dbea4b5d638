// What is in the boxes of the race's form, and the rules or the refusals that it makes.
import { tryReading } from "../../common/input-error.ts";
import { foldName } from "../../common/text.ts";
import { checkDistinct } from "../../race/options.ts";
import {
  parseCount,
  parseDistance,
  parseName,
  parseRules,
  parseSteps,
  splitTeam,
  type TypedRules,
} from "../../race/parse.ts";
import { DISTANCE } from "../../race/players.ts";

/** One team's boxes. They may not make sense yet. */
export interface TeamEntry {
  /** Follows the team as it is renamed or moved. */
  readonly id: number;
  readonly name: string;
  readonly steps: string;
  /** Empty for a lone racer with no number after its name. */
  readonly count: string;
}

export interface Entries {
  readonly teams: readonly TeamEntry[];
  readonly distance: string;
  readonly finish: string;
}

export const ORDINARY_TEAMS = ["BluePlayer:4-8x3", "RedPlayer:1-10x3"];
const NEW_TEAMS = ["Green", "Yellow", "Magenta", "Cyan"];

export function entriesFor(typed: TypedRules): Entries {
  const teams = (typed.racer ?? ORDINARY_TEAMS).map((text, id) => {
    const { name, steps, count = "" } = splitTeam(text);
    return { id, name, steps, count };
  });
  return { teams, distance: typed.distance ?? `${DISTANCE}`, finish: parseRules(typed).finish };
}

export function newTeam(teams: readonly TeamEntry[]): TeamEntry {
  const id = Math.max(...teams.map((team) => team.id)) + 1;
  const name = NEW_TEAMS.find((each) => !teams.some((team) => isCalled(team, each)));
  return { id, name: name ?? `Walker ${id + 1}`, steps: "0-12", count: "" };
}

const isCalled = (team: TeamEntry, name: string) => foldName(team.name) === foldName(name);

const refusalOf = (read: () => unknown) => tryReading(read).refusal;

function refusalsFor({ name, steps, count }: TeamEntry, earlier: readonly TeamEntry[]) {
  const namesakes = earlier.filter((team) => isCalled(team, name)).map((team) => team.name);
  return {
    name: refusalOf(() => checkDistinct([...namesakes, parseName(name)], "team")),
    steps: refusalOf(() => parseSteps(steps, name)),
    count: refusalOf(() => count.trim() && parseCount(count, name)),
  };
}

/** Each box is read by itself. `whole` refuses boxes that make sense alone, but not together. */
export function readEntries({ teams, distance, finish }: Entries) {
  const boxes = {
    distance: refusalOf(() => parseDistance(distance)),
    teams: teams.map((team, at) => refusalsFor(team, teams.slice(0, at))),
  };
  if (boxes.distance || boxes.teams.flatMap(Object.values).some(Boolean)) return { boxes };
  const racer = teams.map(({ name, steps, count }) =>
    count.trim() ? `${name}:${steps}x${count.trim()}` : `${name}:${steps}`,
  );
  const rules = { racer, distance, finish: finish === "over" ? undefined : finish };
  const whole = refusalOf(() => parseRules(rules));
  return { boxes, whole, rules: whole ? undefined : rules };
}
