// Part of `npm run lint`: checks that folders import one way. Biome looks only for cycles of files.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/**
 * A folder → its layers, lowest first. A part may import only from lower layers, so parts on one
 * layer can't import each other. `*` is all the files that are not named, and `+` joins two parts.
 * @type {Record<string, string>}
 */
const LAYERS = {
  src: "common < race adventure sleuth < marking < terminal page < entries",
  "src/adventure": "*+rules < load parser < map checker < play < main.ts",
  "src/adventure/checker":
    "budget.ts < model < translate reduce plan < prove < analysis.ts < refute < *+report",
  "src/sleuth": "card.ts+question.ts < solver < *",
  "src/terminal": "* < race sleuth mark web < world < adventure < program.ts < main.ts",
  "src/page": "style shell < parts < work < frame < race sleuth adventure < author < *",
  "src/page/author": "editor < *",
};

/**
 * The part of `folder` that holds `path`, and its layer.
 * @type {(folder: string, path: string) => { part: string, layer: number }}
 */
function placeIn(folder, path) {
  const layers = LAYERS[folder]?.split(" < ").map((layer) => layer.split(" ")) ?? [];
  const [name = "", ...below] = posix.relative(folder, path).split("/");
  /** @param {string} wanted */
  const find = (wanted) => layers.flat().find((part) => part.split("+").includes(wanted));
  const part = find(name) ?? (below.length === 0 ? (find("*") ?? "*") : undefined);
  if (!part) throw new Error(`Give ${folder}/${name} a layer in scripts/check-imports.js.`);
  return { part, layer: layers.findIndex((layer) => layer.includes(part)) };
}

/** @type {(file: string, imported: string) => string | undefined} */
function faultIn(file, imported) {
  let folder = posix.dirname(file);
  while (!imported.startsWith(`${folder}/`)) folder = posix.dirname(folder);
  const [from, to] = [placeIn(folder, file), placeIn(folder, imported)];
  if (from.part === to.part || to.layer < from.layer) return undefined;
  return `${file} may not import ${imported}. In ${folder}: ${LAYERS[folder]}`;
}

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => `src/${path.replaceAll("\\", "/")}`)
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path));
for (const file of sources) {
  const imports = readFileSync(file, "utf8").matchAll(/(?:from |import\(?) ?"(\.[^"]+)"/g);
  for (const [, path = ""] of imports) {
    const imported = posix.join(posix.dirname(file), path);
    const fault = imported.startsWith("src/") && faultIn(file, imported);
    if (!fault) continue;
    console.error(fault);
    process.exitCode = 1;
  }
}
