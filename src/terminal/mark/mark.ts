// Runs `parlour mark`.
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import pLimit from "p-limit";
import { InputError } from "../../common/input-error.ts";
import { didYouMean } from "../../common/spelling.ts";
import { foldName, listed, printable, quoted } from "../../common/text.ts";
import { parseWholeNumber } from "../../common/whole-number.ts";
import { ADVENTURE } from "../../marking/adventure.ts";
import { applyChecks, type Exercise } from "../../marking/check.ts";
import { MARATHON, RACE } from "../../marking/race.ts";
import { SLEUTH } from "../../marking/sleuth.ts";
import { EXIT } from "../exit-status.ts";
import { reading, replaceFiles, writing } from "../files.ts";
import { checkEnding } from "../out-file.ts";
import { print, printJson } from "../output.ts";
import { startProgress } from "../progress.ts";
import { printWrapped } from "../wrap.ts";
import type { MarkFlags } from "./commands.ts";
import { type Marks, marksOf, printClass, printMarks, toCsv, toGradescope } from "./report.ts";
import { type Commands, withSubmission } from "./submission.ts";

const EXERCISES = new Map<string, Exercise<unknown>>([
  ["race", RACE],
  ["marathon", MARATHON],
  ["adventure", ADVENTURE],
  ["sleuth", SLEUTH],
]);

/** More folders than cores are open at once, because some wait for the clock between runs. */
const FOLDERS_PER_CORE = 4;
const USUAL_RUNS = 40;

function findExercise(name: string): Exercise<unknown> {
  const exercise = EXERCISES.get(foldName(name));
  if (exercise) return exercise;
  const names = [...EXERCISES.keys()];
  const advice = didYouMean(name, names) || ` The exercises are ${listed(names)}.`;
  throw new InputError(`There is no exercise called ${quoted(name)}.${advice}`);
}

/** Finds the mistakes that would otherwise show only after a whole class had been marked. */
function checkArguments(folders: string[], { run, csv, gradescope }: MarkFlags): void {
  if (!run.trim()) throw new InputError('--run needs a command, such as "python3 main.py".');
  for (const folder of folders) {
    if (reading(folder, () => statSync(folder)).isDirectory()) continue;
    const advice =
      "Put the whole command after --run in quotes, and end a pattern with a slash: class/*/";
    throw new InputError(`${folder} is not a folder. ${advice}`);
  }
  if (csv !== undefined) checkEnding("--csv", csv, "csv");
  if (gradescope !== undefined) {
    checkEnding("--gradescope", gradescope, "json");
    if (folders.length > 1)
      throw new InputError("--gradescope takes one folder. For a class, use --csv.");
  }
  for (const file of [csv, gradescope]) if (file) writing(file, () => statSync(dirname(file)));
}

async function markAll(
  exercise: Exercise<unknown>,
  folders: string[],
  commands: Commands,
): Promise<Marks[]> {
  const progress = startProgress();
  const shares = folders.map(() => 0);
  function report(at: number, share: number): void {
    shares[at] = share;
    progress.report(shares.reduce((total, each) => total + each) / shares.length, "Marking");
  }

  async function mark(folder: string, at: number): Promise<Marks> {
    // How many runs it will take is not known ahead, so the bar slows as they mount up.
    const onRun = (runs: number) => report(at, 1 - Math.exp(-runs / USUAL_RUNS));
    const results = await withSubmission(folder, commands, onRun, (program) =>
      applyChecks(exercise, program),
    );
    report(at, 1);
    return marksOf(folder, results);
  }

  try {
    return await pLimit(FOLDERS_PER_CORE * availableParallelism()).map(folders, mark);
  } finally {
    progress.stop();
  }
}

export async function runMark(name: string, given: string[], flags: MarkFlags): Promise<void> {
  const exercise = findExercise(name);
  const folders = given.length > 0 ? given : ["."];
  const seconds = parseWholeNumber(flags.timeout, "The timeout", 1, 3600);
  checkArguments(folders, flags);

  const marks = await markAll(exercise, folders, { run: flags.run, build: flags.build, seconds });
  if (marks.some(({ score, maxScore }) => score < maxScore)) process.exitCode = EXIT.fault;

  const [first] = marks as [Marks];
  const remark = `Left to the teacher, who can read the code: ${exercise.leftToTeacher}.`;
  if (flags.json) {
    printJson({ exercise: foldName(name), leftToTeacher: exercise.leftToTeacher, folders: marks });
  } else {
    if (marks.length > 1) printClass(marks);
    else printMarks(first);
    printWrapped(remark);
  }

  const files: [path: string, text: string][] = [];
  if (flags.csv) files.push([flags.csv, toCsv(marks)]);
  if (flags.gradescope) files.push([flags.gradescope, toGradescope(first, remark)]);
  replaceFiles(files);
  if (!flags.json) for (const [path] of files) print(`Wrote ${printable(path)}.`);
}
