// Makes dist/: the command, the library's entries and their types, and the pages.
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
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

function writeTypes() {
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json"];
  execFileSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] });
}

export async function bundle() {
  await bundleForNode();
  chmodSync("dist/parlour.js", 0o755);
  await bundlePage("parlour");
  await bundlePage("one-world");
  writeTypes();
}
