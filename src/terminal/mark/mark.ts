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
import { applyChecks, type Check } from "../../marking/check.ts";
import { MARATHON, RACE } from "../../marking/race.ts";
import { SLEUTH } from "../../marking/sleuth.ts";
import { EXIT } from "../exit-status.ts";
import { reading, replaceFiles, writing } from "../files.ts";
import { checkEnding } from "../out-file.ts";
import { print, printJson } from "../output.ts";
import { startProgress } from "../progress.ts";
import { printWrapped } from "../wrap.ts";
import { type Marks, marksOf, printClass, printMarks, toCsv, toGradescope } from "./report.ts";
import { type Commands, withSubmission } from "./submission.ts";

type Flags = Omit<Commands, "seconds"> & {
  timeout: string;
  json?: boolean;
  csv?: string;
  gradescope?: string;
};

/** Each has its checks, and what its handout asks for that can't be seen from outside. */
const EXERCISES = new Map<string, [checks: Check[], leftToTeacher: string]>([
  ["race", [RACE, "the classes, the loop that makes the players, playGame() and the doc comments"]],
  ["marathon", [MARATHON, "the import of players, its own playGame() and the doc comments"]],
  ["adventure", [ADVENTURE, "the six modules, their classes, and the catching of the error"]],
  ["sleuth", [SLEUTH, "the types, the Player class and play(player)"]],
]);

/** More folders than cores are open at once, because some wait for the clock between runs. */
const FOLDERS_PER_CORE = 4;
const USUAL_RUNS = 30;

function unknownExercise(name: string): never {
  const names = [...EXERCISES.keys()];
  const advice = didYouMean(name, names) || ` The exercises are ${listed(names)}.`;
  throw new InputError(`There is no exercise called ${quoted(name)}.${advice}`);
}

/** Finds the mistakes that would otherwise show only after a whole class had been marked. */
function checkArguments(folders: string[], { run, csv, gradescope }: Flags): void {
  if (!run.trim()) throw new InputError('--run needs a command, such as "python3 main.py".');
  for (const folder of folders) {
    if (reading(folder, () => statSync(folder)).isDirectory()) continue;
    const advice =
      "Put the whole command after --run in quotes, and end a pattern with a slash: class/*/";
    throw new InputError(`${folder} is not a folder. ${advice}`);
  }
  if (csv !== undefined) checkEnding("--csv", csv, "csv");
  if (gradescope !== undefined) checkEnding("--gradescope", gradescope, "json");
  if (gradescope && folders.length > 1) throw new InputError("--gradescope takes one folder.");
  for (const file of [csv, gradescope]) if (file) writing(file, () => statSync(dirname(file)));
}

function markAll(checks: Check[], folders: string[], commands: Commands): Promise<Marks[]> {
  const progress = startProgress();
  let done = 0;
  async function mark(folder: string): Promise<Marks> {
    // How many runs it will take is not known ahead, so each does a share of what is left.
    let left = 1 / folders.length;
    const advance = (share = 1 / USUAL_RUNS) => {
      done += left * share;
      left -= left * share;
      progress.report(done, "Marking");
    };
    const results = await withSubmission(folder, commands, advance, (program) =>
      applyChecks(checks, program),
    );
    advance(1);
    return marksOf(folder, results);
  }
  return pLimit(FOLDERS_PER_CORE * availableParallelism())
    .map(folders, mark)
    .finally(progress.stop);
}

export async function runMark(name: string, given: string[], flags: Flags): Promise<void> {
  const exercise = foldName(name);
  const [checks, leftToTeacher] = EXERCISES.get(exercise) ?? unknownExercise(name);
  const folders = given.length > 0 ? given : ["."];
  const seconds = parseWholeNumber(flags.timeout, "The timeout", 1, 3600);
  checkArguments(folders, flags);

  const marks = await markAll(checks, folders, { ...flags, seconds });
  if (marks.some(({ score, maxScore }) => score < maxScore)) process.exitCode = EXIT.fault;

  const [first] = marks as [Marks];
  const remark = `Left to the teacher, who can read the code: ${leftToTeacher}.`;
  if (flags.json) {
    printJson({ exercise, leftToTeacher, folders: marks });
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
