// Marking the answers in Python, one at a time and then as a class.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { median, PARLOUR, report, timed } from "./measure.js";

const ANSWERS = join(import.meta.dirname, "../test/fixtures/answers/python");
const PROGRAMS = { race: "players", marathon: "marathon", adventure: "house", sleuth: "sleuth" };
const CLASS_SIZE = 6;

/**
 * @param {keyof typeof PROGRAMS} exercise
 * @param {number} folders
 */
function mark(exercise, folders) {
  const run = `python3 ${PROGRAMS[exercise]}.py`;
  const command = [
    process.execPath,
    PARLOUR,
    "mark",
    exercise,
    ...Array(folders).fill(ANSWERS),
    "--run",
    run,
  ];
  // The shell's `times` ends with the CPU time of the marker and of all that it ran.
  const { result, ms } = timed(() =>
    spawnSync("sh", ["-c", '"$@" && times', "sh", ...command], { encoding: "utf8" }),
  );
  if (result.status !== 0) throw new Error(`It did not get full marks:\n${result.stdout}`);
  const times = Array.from(
    result.stdout.matchAll(/(\d+)m([\d.]+)s/g),
    ([, m, s]) => 60 * Number(m) + Number(s),
  );
  return { seconds: ms / 1000, cpu: times.reduce((total, each) => total + each) };
}

const starts = Array.from(
  { length: 9 },
  () => timed(() => spawnSync("python3", ["-c", "import random"])).ms,
);
report("Python's own start-up", median(starts), "ms");

for (const exercise of /** @type {(keyof typeof PROGRAMS)[]} */ (Object.keys(PROGRAMS))) {
  const markings = [1, 2, 3].map(() => mark(exercise, 1));
  report(`${exercise}, median of 3`, median(markings.map(({ seconds }) => seconds)), "s", {
    under: 10,
  });
  report("  CPU time", median(markings.map(({ cpu }) => cpu)), "s");
}

const { seconds, cpu } = mark("adventure", CLASS_SIZE);
report(`a class of ${CLASS_SIZE} adventures`, seconds, "s");
report("  of all the cores' time, it used", (100 * cpu) / seconds / availableParallelism(), "%");
