// Runs a command that reads no input and no file, without the cost of a process.
import { vi } from "vitest";
import { runCommand } from "../../src/terminal/program.ts";

/** `line` is a list of arguments, or text in which spaces separate them. */
export async function inProcess(line) {
  const output = { stdout: "", stderr: "" };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  try {
    await runCommand(Array.isArray(line) ? line : line.split(" "));
    return { ...output, status: process.exitCode ?? 0, lines: output.stdout.split("\n") };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
