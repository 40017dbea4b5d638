// What every command shares: the menu, help, bad options and closed pipes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { inProcess } from "./support/in-process.ts";
import { COMMAND, homeIn, parlour, scratchFolder } from "./support/parlour.ts";

test("--version prints the version", () => {
  expect(parlour(["--version"]).stdout).toBe(`${version}\n`);
});

test("every command's --help shows an example, and a wrong option is named", async () => {
  const commands = [[]];
  for (const command of commands) {
    const { stdout, status } = await inProcess([...command, "--help"]);
    expect([command, status, stdout]).toEqual([
      command,
      0,
      expect.stringMatching(/Examples?:\n {2}.*parlour/),
    ]);
    const section = /^Commands:\n(.*?)\n\n/ms.exec(stdout)?.[1] ?? "";
    for (const [, name] of section.matchAll(/^ {2}(?!help)(\w+)/gm))
      commands.push([...command, name]);

    const required =
      { export: ["--out", "game.html"], mark: ["--run", "true"] }[command.at(-1)] ?? [];
    const wrong = await inProcess([...command, ...required, "--frobnicate"]);
    expect([command, wrong.status, wrong.stdout]).toEqual([command, 2, ""]);
    expect(wrong.stderr).toContain("--frobnicate");
  }
  expect(commands).toContainEqual(["world", "check"]);
});

test.each([
  ["race help odds", "race odds"],
  ["help race odds", "race odds"],
  ["race odds help", "race odds"],
  ["sleuth help hint", "sleuth hint"],
  ["help world check", "world check"],
  ["help", "[options]"],
])("parlour %s shows the help of %s", async (line, topic) => {
  const { status, stdout } = await inProcess(line);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: parlour ${topic}`)]);
});

test.each([
  ["race --seed --json", '--seed needs a value, but is followed by "--json"'],
  ["race simulate --seed --jsno", "write --seed=--jsno"],
  ["sleuth --seed --quick", "--seed needs a value"],
  ["adventure --log --echo", "--log needs a value"],
  ["world map house --out -h", "--out needs a value"],
  ["adventure --list cloak", "lists every world"],
  ["race help odd", 'has no command "odd". Did you mean "odds"?'],
])("parlour %s is refused", async (line, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await inProcess(line)).toMatchObject({ status: 2, stdout: "", stderr });
});

test.each([
  [["--seed=--json"], "--json"],
  [["--seed", "-1"], "-1"],
  [["--seed", "help"], "help"],
])("%j is a seed", async (args, seed) => {
  expect(JSON.parse((await inProcess(["race", ...args, "--json"])).stdout).seed).toBe(seed);
});

test.each([
  [["1"], /Player\d/],
  [["constructor", " Adventure ", "go nowhere"], /Type a number[\s\S]*\nInvalid Room: nowhere/],
  [["4", "2"], /The player has \d cards with number 2\./],
])("the menu starts a game and hands it the rest of the input: %j", (input, expected) => {
  const { stdout, status } = parlour([], { input });
  expect([status, stdout]).toEqual([0, expect.stringMatching(expected)]);
});

test.each(["adventure", "sleuth"])("%s ends quietly when its output is closed", async (game) => {
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [COMMAND, game], { cwd, env: homeIn(cwd) });
  child.stdin.on("error", () => {}).end("look\n".repeat(50_000));
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([status, stderr]).toEqual([0, ""]);
});

test("piped output has no colour, even when the environment asks for it", () => {
  const env = { FORCE_COLOR: "1", NO_COLOR: "" };
  for (const args of [[], ["adventure"], ["race"], ["race", "odds"]]) {
    expect(parlour(args, { env }).stdout).not.toContain("\u001b");
  }
});
