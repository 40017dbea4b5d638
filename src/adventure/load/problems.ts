// What is wrong with a world file, and where.
import { InputError } from "../../common/input-error.ts";
import { printable } from "../../common/text.ts";

/**
 * An error stops a world from loading; a warning does not. Lines and columns count from 1, and are
 * 0 for a world that has no file.
 */
export interface Problem {
  readonly severity: "error" | "warning";
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** `file:line:column: cause`, which editors and terminals turn into a link. */
export function describeProblem(problem: Problem, fileName: string): string {
  const { severity, line, column, message } = problem;
  const label = severity === "warning" ? "warning: " : "";
  const place = line > 0 ? `${fileName}:${line}:${column}: ` : "";
  return printable(`${place}${label}${message}`);
}

/** A world file cannot be loaded. The message lists every problem, one to a line. */
export class WorldError extends InputError {
  override name = "WorldError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[], fileName: string) {
    super(problems.map((problem) => describeProblem(problem, fileName)).join("\n"));
    this.problems = problems;
  }
}
