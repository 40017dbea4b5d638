// Racers gathered into teams, for showing: in groups, in the rows of a table, and in colours.

/** Gathers racers, or facts about them, by team. Teams stand in the order of their first racers. */
export function byTeam<T extends { team: string }>(racers: readonly T[]): [string, T[]][] {
  const names = new Set(racers.map(({ team }) => team));
  return [...names].map((name) => [name, racers.filter(({ team }) => team === name)]);
}

/** Those whom a chart compares: the teams or, if all are in one team, the racers. */
export function rivals<T>({ teams, racers }: { teams: T[]; racers: T[] }): T[] {
  return teams.length > 1 ? teams : racers;
}

/** A team or a racer. */
export interface Row<T> {
  entry: T;
  team: string;
  /** True for a racer listed under its team. */
  member: boolean;
}

/** Each team, and then its racers. A team of one is shown only as its racer. */
export function standings<T extends { name: string }>(result: {
  teams: readonly T[];
  racers: readonly (T & { team: string })[];
}): Row<T>[] {
  return result.teams.flatMap((entry) => {
    const team = entry.name;
    const members = result.racers.filter((racer) => racer.team === team);
    const rows = members.map((racer) => ({ entry: racer, team, member: members.length > 1 }));
    return members.length > 1 ? [{ entry, team, member: false }, ...rows] : rows;
  });
}

/** The colours, by their names on a terminal. */
export const COLOURS = ["blue", "red", "green", "magenta", "yellow", "cyan"] as const;

/** One of the colours that teams are drawn in. */
export type Colour = (typeof COLOURS)[number];

/**
 * The first team named after a colour gets it, and the others share out the rest in order. Give it
 * every team, even those that will not be drawn, so that each has the same colour in every picture.
 */
export function teamColours(teams: readonly string[]): Map<string, Colour> {
  const wanted = teams.map((team) => COLOURS.find((name) => team.toLowerCase().startsWith(name)));
  const named = wanted.map((colour, at) => (wanted.indexOf(colour) === at ? colour : undefined));
  const spare = COLOURS.filter((colour) => !named.includes(colour));
  let taken = 0;
  return new Map(
    teams.map((team, index) => [team, named[index] ?? spare[taken++ % spare.length] ?? "cyan"]),
  );
}
