// Parlour as a stranger gets it: packed, and installed in an empty folder.
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { homeIn, ROOT } from "./parlour.ts";

export let project = "";
export let packed = { filename: "", files: [] };

export function shell(command, { cwd = project, input = "" } = {}) {
  const PATH = [join(project, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const env = { ...homeIn(cwd), PATH };
  return spawnSync(command, { shell: true, cwd, env, input, encoding: "utf8", timeout: 120_000 });
}

/** Call it at the top of a test file, whose tests then share one installation. */
export function installForTests() {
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
}
