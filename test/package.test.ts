// Parlour as a stranger gets it: packed, installed in an empty folder, and used by its manual.
import { execSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, posix } from "node:path";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { codeBlocks, PAGES, sessionSteps } from "./support/manual.ts";
import { homeIn, ROOT, scratchFolder } from "./support/parlour.ts";

let project = "";
let packed = { filename: "", files: [] };

function shell(command, { cwd = project, input = "" } = {}) {
  const PATH = [join(project, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const env = { ...homeIn(cwd), PATH };
  return spawnSync(command, { shell: true, cwd, env, input, encoding: "utf8", timeout: 120_000 });
}

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "parlour-user-"));
  const pack = `npm pack --json --ignore-scripts --pack-destination "${project}"`;
  [packed] = JSON.parse(execSync(pack, { cwd: ROOT, encoding: "utf8", stdio: "pipe" }));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  execSync(`npm install --offline --no-audit ./${packed.filename}`, {
    cwd: project,
    stdio: "pipe",
  });
});

afterAll(() => rmSync(project, { recursive: true, force: true }));

describe("the package", () => {
  test("publint finds nothing", async () => {
    const tarball = new Uint8Array(readFileSync(join(project, packed.filename))).buffer;
    expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
  });

  test("holds only what users need", () => {
    const needed =
      /^(package\.json|README\.md|LICENSE|worlds\/[^/]+|(src|examples|exercises)\/.+|docs\/.+\.(md|png|svg)|dist\/.+\.(c?js|d\.ts|html|md))$/;
    const paths = packed.files.map(({ path }) => path);
    expect(paths.filter((path) => !needed.test(path) || path.includes(".test."))).toEqual([]);
    expect(paths).toContain("worlds/world.schema.json");
  });

  test("no link in its README, docs or handouts is dead", () => {
    const installed = join(project, "node_modules/parlour-games");
    const prose = (page) =>
      readFileSync(join(installed, page), "utf8").replace(/^```.*?^```/gms, "");
    const anchorsIn = (page) =>
      Array.from(prose(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, "")
          .replaceAll(" ", "-"),
      );
    const pages = packed.files
      .map(({ path }) => path)
      .filter((path) => /^(?!dist).*\.md$/.test(path));
    const links = pages.flatMap((page) => {
      const targets =
        prose(page)
          .replace(/`.*?`/g, "")
          .match(/(?<=\]\(|src=")(?!https?:)[^)"]+/g) ?? [];
      return targets.map((target) => {
        const [file, anchor] = target.split("#");
        return { page, file: file ? posix.join(posix.dirname(page), file) : page, anchor };
      });
    });
    expect(links.map(({ file }) => file)).toContain("exercises/race/handout.md");
    const isDead = ({ file, anchor }) =>
      !existsSync(join(installed, file)) || (anchor && !anchorsIn(file).includes(anchor));
    expect(links.filter(isDead)).toEqual([]);
  });

  test("the model answers run where they are installed, as their comments say", () => {
    const tsx = `node "${join(ROOT, "node_modules/tsx/dist/cli.mjs")}"`;
    const run = (file, input) =>
      shell(`${tsx} node_modules/parlour-games/exercises/${file}`, { input }).stdout;
    expect(run("race/players.ts")).toMatch(/^\w+ wins the race in \d+ turns\.\n$/);
    expect(run("race/marathon.ts")).toMatch(/^\w+ wins the marathon .*\n\w+ wins the race .*\n$/);
    expect(run("adventure/main.ts", "read\n")).toContain("I don't have anything to read.");
    expect(run("sleuth/game.ts", "1\n1\n1\n")).toContain("cards with colour RED.");
  });

  test("plays all three games", () => {
    expect(shell("parlour race").stdout).toMatch(/Player\d wins/);
    const house = "library. holodeck. take. library. study. bedroom. unlock";
    expect(shell("parlour adventure", { input: house }).stdout).toContain("You won in 7 actions.");
    const hand = '--hand "1 red hexagon, 2 red hexagon, 3 red hexagon"';
    const input = [..."211121122113"].join("\n");
    expect(shell(`parlour sleuth ${hand}`, { input }).stdout).toContain("Congratulations!");
  });

  test("importing every entry leaves stdin alone", () => {
    const entries = ["race", "race/marathon", "adventure", "sleuth"];
    const program = `
      Object.defineProperty(process, "stdin", { get() { throw new Error("stdin was touched"); } });
      for (const entry of ${JSON.stringify(entries)}) await import("parlour-games/" + entry);`;
    writeFileSync(join(project, "imports.js"), program);
    expect(shell("node imports.js")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });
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
