// The script behind `npm start`, in a small project whose npm and bundler only say that they ran.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, scratchFolder } from "./support/parlour.ts";

const lockfile = (packages) => JSON.stringify({ packages });
const VITE = { "node_modules/vite": { version: "1.0.0" } };

function build({ folder = "parlour", node = process.versions.node, locked = VITE, installed }) {
  const cwd = join(scratchFolder(), folder);
  const files = {
    "package-lock.json": lockfile({ "": {}, ...locked }),
    "scripts/bundle.js": 'export const bundle = () => console.error("bundled");',
    "bin/npm": '#!/bin/sh\necho "npm $1"',
    "node.cjs": `Object.defineProperty(process.versions, "node", { value: "${node}" });`,
    "src/empty": "",
    "worlds/empty": "",
    "docs/empty": "",
    ...(installed && {
      "node_modules/.package-lock.json": lockfile(installed),
      "node_modules/vite/empty": "",
    }),
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text, { mode: 0o755 });
  }
  for (const file of ["package.json", "scripts/build.js"])
    cpSync(join(ROOT, file), join(cwd, file));
  const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  const args = ["--require", "./node.cjs", "scripts/build.js"];
  return spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
}

describe.skipIf(process.platform === "win32")("npm start", () => {
  test.each(["18.20.0", "20.18.3", "21.7.3", "22.11.0"])("refuses Node %s at once", (node) => {
    const { status, stderr } = build({ node });
    expect([status, stderr]).toEqual([
      1,
      `Parlour needs Node 20.19 or a later 20, or else 22.12 or later. This is Node ${node}. Get a newer one from https://nodejs.org.\n`,
    ]);
  });

  test.each(["20.19.0", "22.12.0", "24.0.0"])("installs and builds on Node %s", (node) => {
    expect(build({ node }).stderr).toMatch(/npm ci\n.*bundled\n$/s);
  });

  test.each(["C# games", "why?"])("in the folder %s, says at once what to change", (folder) => {
    const { status, stderr } = build({ folder });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Parlour's build tools can't work .* Rename or move the folder.*\n$/);
  });

  test.each([
    ["a new version", { "node_modules/vite": { version: "1.0.1" } }, true],
    ["a new package", { ...VITE, "node_modules/new": { version: "1.0.0" } }, true],
    [
      "another system's package",
      { ...VITE, "node_modules/x": { version: "1", optional: true } },
      false,
    ],
  ])("after a pull that locks %s, installs only if need be", (_, locked, installs) => {
    const { stderr } = build({ locked, installed: VITE });
    expect([stderr.includes("npm ci"), stderr.includes("bundled")]).toEqual([installs, true]);
  });
});

test("package.json asks for the versions of Node that the bundler does", () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  const { engines } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(engines).toEqual(packages["node_modules/vite"].engines);
});
