// Which colour each team is drawn in.

/** The colours, by their names on a terminal. */
export const COLOURS = ["blue", "red", "green", "magenta", "yellow", "cyan"] as const;

/** One of the colours that teams are drawn in. */
export type Colour = (typeof COLOURS)[number];

/** A team named after a colour gets it, wherever it walks. The others share out the rest. */
export function teamColours(teams: readonly string[]): Map<string, Colour> {
  const named = teams.map((team) => COLOURS.find((name) => team.toLowerCase().startsWith(name)));
  const spare = COLOURS.filter((colour) => !named.includes(colour));
  let taken = 0;
  return new Map(
    teams.map((team, index) => [team, named[index] ?? spare[taken++ % spare.length] ?? "cyan"]),
  );
}
