// The README and docs/, as material for tests.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./parlour.ts";

const docs = readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));

export const PAGES = ["README.md", ...docs.map((file) => `docs/${file}`)].map((path) => ({
  path,
  text: readFileSync(join(ROOT, path), "utf8"),
}));

export function codeBlocks(text, language) {
  const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"));
  return Array.from(blocks, ([, code]) => code);
}

/** Each `$ command` of a console block, with its output as a pattern: a line `…` skips any lines. */
export function sessionSteps(block) {
  return block
    .split(/^\$ /m)
    .slice(1)
    .map((step) => {
      const [command, ...lines] = step.trimEnd().split("\n");
      const literal = (line) => `${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}\\n`;
      const pattern = lines.map((line) => (line === "…" ? "(?:.*\\n)*?" : literal(line))).join("");
      return { command, output: new RegExp(`^${pattern}\\n*$`) };
    });
}
