// Tests of what an adventure says and does, where its prose and prompts may be anything.
import { closest } from "fastest-levenshtein";
import { all, type Miss, NOTHING, type Program, shared, squash, type Test } from "./check.ts";

/** No reply is longer. A program that misses the end of its input may go on printing for ever. */
const LONGEST_REPLY = 1000;
const LONGEST_LINE = 200;
const REFUSAL = /invalid room|room not found|don.?t have anything to/i;

const typed = (commands: string[]) => commands.flatMap((command) => command.split("\n"));

export const play = shared(async (program, commands: string[]) => {
  const run = await program.run([...typed(commands), "quit"]);
  const lines = run.output.split("\n").map((line) => line.trim());
  return { ...run, lines: lines.filter(Boolean) };
});

/** The reply to the last command, each time it is given: what a run without it does not print. */
export async function reply(program: Program, commands: string[]) {
  const others = commands.filter((command) => command !== commands.at(-1));
  const [run, without] = await Promise.all([play(program, commands), play(program, others)]);
  const times = new Map<string, number>();
  const tally = (line: string, change: number) => {
    times.set(line, (times.get(line) ?? 0) + change);
    return times.get(line) ?? 0;
  };
  for (const line of without.lines) tally(line, -1);
  const lines = run.lines.filter((line) => tally(line, 1) > 0).slice(0, LONGEST_REPLY);
  // A failure that both runs share may come from the end of the input, which is no fault.
  const note = lines.length > 0 && run.failure === without.failure ? undefined : run.failure;
  const miss = (expected: string, actual = lines.join(" / ") || NOTHING): Miss => {
    return { expected, actual, input: typed(commands), note };
  };
  return { lines, miss };
}

/** The line, and each ending of it that follows what may be a prompt. */
function withoutPrompts(line: string): string[] {
  const parts = line.slice(-LONGEST_LINE).split(/(?<=[>:?] )/);
  return parts.map((_, at) => parts.slice(at).join(""));
}

/** The reply has this line, or another right form of it. A prompt may come before it. */
export function says(commands: string[], expected: string, ...otherForms: string[]): Test {
  return async (program) => {
    const { lines, miss } = await reply(program, commands);
    const forms = [expected, ...otherForms];
    if (lines.some((line) => forms.some((form) => line.endsWith(form)))) return undefined;
    const nearly = lines.some((line) => squash(line).endsWith(squash(expected)));
    return { ...miss(expected, closest(expected, lines.flatMap(withoutPrompts))), nearly };
  };
}

/** The reply has each of these words somewhere. */
export function mentions(commands: string[], ...words: string[]): Test {
  return async (program) => {
    const { lines, miss } = await reply(program, commands);
    const lacking = words.find((word) => !squash(lines.join("")).includes(squash(word)));
    return lacking === undefined ? undefined : miss(`a reply with "${lacking}" in it`);
  };
}

/** There is a reply, and none of the commands is refused. */
export function accepts(commands: string[], expected: string): Test {
  return async (program) => {
    const { lines, miss } = await reply(program, commands);
    const refusal = (await play(program, commands)).lines.find((line) => REFUSAL.test(line));
    return lines.length > 0 && !refusal ? undefined : miss(expected, refusal);
  };
}

/** A game has ended if it does not answer further commands. */
export function leavesGame(state: "going on" | "ended", commands: string[]): Test {
  return async (program) => {
    const looks = ["look around", "look around", "look around"];
    const { lines } = await reply(program, [...commands, ...looks]);
    const actual = lines.length < looks.length ? "ended" : "going on";
    if (actual === state) return undefined;
    const last = await reply(program, commands);
    return last.miss(`the game ${state}`, `the game ${actual}, after: ${last.lines[0] ?? NOTHING}`);
  };
}

export function logs(commands: string[], count: number): Test {
  return async (program) => {
    const { log, failure } = await play(program, commands);
    if (Number(log?.match(/\d+/g)?.at(-1)) === count) return undefined;
    const expected = `${count}, as the last number in gamelog.txt`;
    const actual = log === undefined ? "no gamelog.txt" : log.trim().split("\n").at(-1) || NOTHING;
    return { expected, actual, input: typed(commands), note: failure };
  };
}

/** Tries many things in one long game. Only if that misses does it look for a shorter input. */
export function shrinking(whole: Test, parts: Test[]): Test {
  return async (program) => {
    const miss = await whole(program);
    return miss && ((await all(parts)(program)) ?? miss);
  };
}
