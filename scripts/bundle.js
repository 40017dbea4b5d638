// Makes dist/: the command, the library's entries and their types, and the pages.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { build } from "vite";
import { bundlePage } from "./bundle-page.js";

/** Libraries are bundled in: that starts faster, and the package needs no dependencies. */
function bundleForNode() {
  return build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: "node20.19",
      license: { fileName: "licenses.md" },
      rolldownOptions: {
        input: {
          parlour: "src/terminal/main.ts",
          race: "src/entries/race.ts",
          marathon: "src/entries/marathon.ts",
          adventure: "src/entries/adventure.ts",
          sleuth: "src/entries/sleuth.ts",
        },
        output: { chunkFileNames: "chunks/[name]-[hash].js" },
      },
    },
  });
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
  await bundleForNode();
  chmodSync("dist/parlour.js", 0o755);
  await bundlePage("parlour");
  await bundlePage("one-world");
  writeTypes();
}
