// Makes dist/: the command, the library's entries and their types, and the pages.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { build } from "vite";
import { bundlePages } from "./bundle-page.js";
import { compileWorlds } from "./compile-world.js";

/** yaml's build for Node reads the environment for every token, and can't be trimmed. */
const PORTABLE_YAML = resolve("node_modules/yaml/browser/index.js");

/**
 * Libraries are bundled in: that starts faster, and the package needs no dependencies.
 * @param {import("vite").Rolldown.RolldownOptions} rolldownOptions
 * @param {string} licences The file that gets those libraries' licences.
 */
function bundleForNode(rolldownOptions, licences) {
  return build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { yaml: PORTABLE_YAML } },
    plugins: [compileWorlds()],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: "node20.19",
      emptyOutDir: false,
      license: { fileName: licences },
      rolldownOptions,
    },
  });
}

function bundleLibrary() {
  const input = ["race", "marathon", "adventure", "sleuth", "sleuth-browser"].map(
    (name) => `src/entries/${name}.ts`,
  );
  const output = { chunkFileNames: "library/[name]-[hash].js" };
  return bundleForNode({ input, output }, "library/licenses.md");
}

/** The command is minified CommonJS, which Node starts much sooner. */
async function bundleCommand() {
  await bundleForNode(
    {
      input: { parlour: "src/terminal/main.ts" },
      output: {
        format: "cjs",
        // The source is written as modules, which are always strict.
        strict: true,
        minify: true,
        entryFileNames: "[name].cjs",
        chunkFileNames: "command/[name]-[hash].cjs",
      },
    },
    "command/licenses.md",
  );
  chmodSync("dist/parlour.cjs", 0o755);
}

/** @param {string[]} args */
function tsc(...args) {
  const command = ["node_modules/typescript/bin/tsc", ...args];
  return execFileSync(process.execPath, command, {
    stdio: ["ignore", "pipe", 2],
    encoding: "utf8",
  });
}

/** tsc declares every module that the entries import. Users need only those that their types name. */
function writeTypes() {
  tsc("--project", "tsconfig.types.json");
  const declarations = readdirSync("dist/types", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => resolve("dist/types", file));
  const entries = declarations.filter((file) => basename(dirname(file)) === "entries");
  const named = tsc("--ignoreConfig", "--listFilesOnly", ...entries).split(/\r?\n/);
  const needed = new Set(named.map((file) => resolve(file)));
  for (const file of declarations) if (!needed.has(file)) rmSync(file);
}

export async function bundle() {
  rmSync("dist", { recursive: true, force: true });
  await bundleLibrary();
  await bundleCommand();
  await bundlePages();
  writeTypes();
}
