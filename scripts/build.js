// Installs and builds whatever is missing or stale. It runs before `npm start`, so it
// leaves stdin alone and prints only to stderr: both may belong to a piped game.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// Not import.meta.dirname, which a Node too old for Parlour lacks: it must get as far as the check.
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} reason */
function stop(reason) {
  console.error(reason);
  process.exit(1);
}

/** On another version npm silently leaves out the bundler's native code, and the build fails. */
function checkNode() {
  const version = process.versions.node;
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  stop(
    `Parlour needs Node 20.19 or a later 20, or else 22.12 or later. This is Node ${version}. Get a newer one from https://nodejs.org.`,
  );
}

/** Vite reads a path as a URL, in which these marks end it. */
function checkFolder() {
  const [mark] = /[#?]/.exec(process.cwd()) ?? [];
  if (!mark) return;
  stop(
    `Parlour's build tools can't work in a path with "${mark}" in it: ${process.cwd()}. Rename or move the folder, and try again.`,
  );
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};

/** npm records what it has installed. It leaves out optional packages that are for other systems. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(([path, { version, optional }]) =>
    installed[path] ? installed[path].version === version : path === "" || optional,
  );
}

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file));

checkNode();
checkFolder();

if (!isInstalled()) {
  console.error("Installing Parlour's build tools…");
  try {
    execSync("npm ci --include=dev --ignore-scripts", { stdio: ["ignore", 2, 2] });
  } catch {
    stop("The install failed, for the reason that npm gives above.");
  }
}

const sources = [
  "package.json",
  "package-lock.json",
  ...["src", "worlds", "scripts", "docs"].flatMap(filesIn),
];
// The types are written last, so a build that was cut short counts as stale.
const builtAt = existsSync("dist/types") ? changedAt("dist/parlour.cjs") : 0;
if (sources.some((file) => changedAt(file) > builtAt)) {
  console.error("Building Parlour…");
  const { bundle } = await import("./bundle.js");
  await bundle();
}
