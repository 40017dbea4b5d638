import { expect } from "vitest";
import { readWorld } from "../../src/adventure/load/load.ts";

/** The file must have just one problem, at the place that a ^ marks. */
export function expectOnly(severity, marked, cause) {
  const lines = marked.slice(0, marked.indexOf("^")).split("\n");
  const place = { line: lines.length, column: lines.at(-1).length + 1 };
  const { world, problems } = readWorld(marked.replace("^", ""));
  expect(problems).toEqual([{ severity, ...place, message: expect.stringContaining(cause) }]);
  expect(world === undefined).toBe(severity === "error");
}

/** The slips of indent that are blamed on another line. Some leave a valid world. */
export function misreportedIndents(text, stride) {
  const lines = text.split("\n");
  return lines.flatMap((line, at) => {
    if (at % stride !== 0 || /^\s*(#|$)/.test(line)) return [];
    return [`  ${line}`, line.replace(/^ {2}/, "")].filter((slip) =>
      readWorld(lines.with(at, slip).join("\n")).problems.some(
        (problem) => problem.severity === "error" && problem.line !== at + 1,
      ),
    );
  });
}
