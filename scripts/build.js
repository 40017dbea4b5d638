// Installs and builds whatever is missing or stale. It runs before `npm start`, so it
// leaves stdin alone and prints only to stderr: both may belong to a piped game.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file));

if (!existsSync("node_modules/vite")) {
  console.error("Installing Parlour's build tools…");
  execSync("npm ci --include=dev --ignore-scripts", { stdio: ["ignore", 2, 2] });
}

const sources = ["package.json", ...["src", "worlds", "scripts"].flatMap(filesIn)];
// The types are written last, so a build that was cut short counts as stale.
const builtAt = existsSync("dist/types") ? changedAt("dist/parlour.cjs") : 0;
if (sources.some((file) => changedAt(file) > builtAt)) {
  console.error("Building Parlour…");
  const { bundle } = await import("./bundle.js");
  await bundle();
}
