// Every command and program that the docs show, run against the installed package.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { installForTests, project, shell } from "./support/installed.ts";
import { codeBlocks, PAGES, sessionSteps } from "./support/manual.ts";
import { ROOT, scratchFolder } from "./support/parlour.ts";

installForTests();

test("the model answers run where they are installed, as their comments say", () => {
  const tsx = `node "${join(ROOT, "node_modules/tsx/dist/cli.mjs")}"`;
  const run = (file, input) =>
    shell(`${tsx} node_modules/parlour-games/exercises/${file}`, { input }).stdout;
  expect(run("race/players.ts")).toMatch(/^\w+ wins the race in \d+ turns\.\n$/);
  expect(run("race/marathon.ts")).toMatch(/^\w+ wins the marathon .*\n\w+ wins the race .*\n$/);
  expect(run("adventure/main.ts", "read\n")).toContain("I don't have anything to read.");
  expect(run("sleuth/game.ts", "1\n1\n1\n")).toContain("cards with colour RED.");
});

describe("the manual", () => {
  const pages = PAGES.filter(({ text }) => codeBlocks(text, "console").length > 0);

  test.skipIf(process.platform === "win32").each(pages)("$path shows real output", ({ text }) => {
    const cwd = scratchFolder();
    for (const { command, output } of codeBlocks(text, "console").flatMap(sessionSteps)) {
      expect(shell(`{ ${command}\n} 2>&1`, { cwd }).stdout, command).toMatch(output);
    }
  });
});

describe("the manual's programs and the examples", () => {
  const inPages = PAGES.flatMap(({ path, text }) =>
    codeBlocks(text, "ts").map((code, at) => ({ name: `${basename(path, ".md")}-${at}`, code })),
  );
  const examples = readdirSync(join(ROOT, "examples")).map((file) => ({
    name: file.replace(/\.[jt]s$/, ""),
    code: readFileSync(join(ROOT, "examples", file), "utf8"),
  }));
  const programs = [...inPages, ...examples];

  beforeAll(() => {
    for (const { name, code } of programs) writeFileSync(join(project, `${name}.ts`), code);
    const compilerOptions = {
      strict: true,
      module: "nodenext",
      target: "es2023",
      types: ["node"],
      typeRoots: [join(ROOT, "node_modules/@types")],
    };
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    expect(shell(`node "${tsc}"`)).toMatchObject({ status: 0, stdout: "" });
  });

  test("compile as strict TypeScript, and run to their end", () => {
    expect(inPages.length).toBeGreaterThan(3);
    for (const { name, code } of programs) {
      const { status, stdout, stderr } = shell(`node ${name}.js`);
      expect({ name, status, stderr }).toEqual({ name, status: 0, stderr: "" });
      // A comment "// → text" in a program promises that line of output.
      for (const [, line] of code.matchAll(/\/\/ → (.*)/g))
        expect(stdout.split("\n")).toContain(line);
    }
  });
});
