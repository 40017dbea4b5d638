// Finds the winners and their counts of turns in a program's output, whatever its wording.

export interface RaceResult {
  winner: string;
  turns: number;
}

const NAME = /(?:blue|red)[ _-]?(?:player)?[ _#-]{0,2}\d+/gi;
const WINNING = /\b(?:win|won|victor|champion)/i;
const ANY_NUMBER = /(?<![\w.]|\d,(?=\d{3}\b))(\d{1,3}(?:,\d{3})+|\d+)(?:st|nd|rd|th)?(?!\w|\.\d)/g;
const BESIDE_TURNS = /(?<![\d.])(\d{1,9})(?:st|nd|rd|th)? ?(?=turn)|turn[^\d,]{0,16}(\d+)/gi;

/** Where a count may stand: on the winner's line, or else this many lines after it. */
const OFFSETS = [0, 1, -1, 2, -2];
/** Of several numbers, such as a distance and a position, the count is the one nearest to these. */
const USUAL_TURNS = [16, 165];

function countIn(text: string, pattern: RegExp): number | undefined {
  const numbers = Array.from(text.replace(NAME, "name").matchAll(pattern), ([, before, after]) =>
    Number((before ?? after ?? "").replaceAll(",", "")),
  );
  const oddness = (count: number) =>
    Math.min(...USUAL_TURNS.map((usual) => Math.abs(Math.log(count / usual))));
  return numbers.filter(Number.isSafeInteger).sort((a, b) => oddness(a) - oddness(b))[0];
}

/**
 * Tries ways of reading the output, strictest first, until one finds the `wanted` number of results.
 * If none does, gives the first that finds any.
 */
export function readResults(output: string, wanted: number): RaceResult[] {
  const lines = output.split("\n").filter((line) => line.trim());
  const names = lines.map((line) => [...new Set(line.match(NAME))]);
  const naming = lines.flatMap((line, at) => {
    const [winner, ...others] = names[at] ?? [];
    return winner && others.length === 0 ? [{ winner, line, at }] : [];
  });
  // A program may report every step of the race before its result.
  const winning = naming.filter(({ line }) => WINNING.test(line));

  let firstFound: RaceResult[] = [];
  for (const candidates of [winning, naming]) {
    for (const pattern of [BESIDE_TURNS, ANY_NUMBER]) {
      for (const offset of OFFSETS) {
        const results = candidates.flatMap(({ winner, line, at }) => {
          const neighbour = names[at + offset]?.length === 0 ? lines[at + offset] : "";
          const turns = countIn(line, pattern) ?? countIn(neighbour ?? "", pattern);
          return turns === undefined ? [] : [{ winner, turns }];
        });
        if (results.length === wanted) return results;
        if (firstFound.length === 0) firstFound = results;
      }
    }
  }
  return firstFound;
}
