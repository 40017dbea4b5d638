// A plugin that turns `import "world.yaml?world"` into code that builds the loaded world. Parsing
// and checking a long world would take most of the command's start-up.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const IMPORTS = {
  AdventureMap: "adventure-map.ts",
  Item: "item.ts",
  Room: "room.ts",
  SourceLines: "rules/world.ts",
};

/**
 * A module that exports a copy of `world`, and the text that it was loaded from.
 * @param {import("../src/adventure/rules/world.ts").World} world
 * @param {string} text
 */
function moduleFor(world, text) {
  /** The rules tell items and awards apart by identity, so each is made once. */
  const shared = new Map();

  /** @type {(value: any) => string} */
  const plain = (value) => {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object" || value === null) return String(value);
    if (Array.isArray(value)) return `[${value.map(code)}]`;
    const kind = value.constructor.name;
    if (kind === "Map" || kind === "Set") return `new ${kind}(${code([...value])})`;
    if (kind === "AdventureMap") return `new AdventureMap(${code(value.rooms)})`;
    if (kind === "SourceLines") return "lines";
    const keys = Object.entries(value).map(([key, each]) => `${code(key)}: ${code(each)}`);
    return kind === "Object" ? `{${keys}}` : `Object.setPrototypeOf({${keys}}, ${kind}.prototype)`;
  };

  /** @type {(value: any) => string} */
  const code = (value) => {
    if (shared.has(value)) return shared.get(value).name;
    const line = world.lines.of(value);
    const made = line ? `lines.note(${plain(value)}, ${line})` : plain(value);
    if (value?.constructor.name !== "Item" && typeof value?.points !== "number") return made;
    shared.set(value, { name: `part${shared.size}`, made });
    return code(value);
  };

  const whole = code(world);
  return [
    ...Object.entries(IMPORTS).map(
      ([name, file]) => `import { ${name} } from ${code(resolve("src/adventure", file))};`,
    ),
    "const lines = new SourceLines();",
    ...[...shared.values()].map(({ name, made }) => `const ${name} = ${made};`),
    `export const world = ${whole};`,
    `export const text = ${code(text)};`,
  ].join("\n");
}

/**
 * It loads worlds with the built library, so that must be built first.
 * @returns {import("vite").Plugin}
 */
export function compileWorlds() {
  return {
    name: "compile-worlds",
    async load(id) {
      const [file = "", query] = id.split("?");
      if (query !== "world") return undefined;
      const { loadWorld } = await import(pathToFileURL(resolve("dist/adventure.js")).href);
      const text = readFileSync(file, "utf8");
      return { code: moduleFor(loadWorld(text, file), text), moduleType: "js" };
    },
  };
}
