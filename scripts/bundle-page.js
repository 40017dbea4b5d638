// Makes the two pages in dist/, each with its scripts, styles and licence notices in one file.
//
// Each has two scripts and two style sheets: what both pages use, and its own. So the parlour can
// write out the player's page, as the workshop does, without holding a second copy of the game.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { Marked } from "marked";
import { build } from "vite";

const markdown = new Marked({
  renderer: {
    // The page is one offline file, so a link or a picture would lead nowhere.
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
    image: () => "",
    html: () => "",
  },
});

/**
 * Turns a page of the manual into its `## ` sections, for the workshop's help.
 * @type {import("vite").Plugin}
 */
const manualSections = {
  name: "manual-sections",
  transform(text, id) {
    if (!id.endsWith(".md")) return undefined;
    const [, ...parts] = text.replaceAll("\r\n", "\n").split(/^## /m);
    const sections = parts.map((part) => {
      const [heading = "", ...lines] = part.split("\n");
      const tokens = markdown.lexer(lines.join("\n"));
      const blocks = tokens.flatMap((token) => (token.type === "code" ? `${token.text}\n` : []));
      const world = blocks.findLast((code) => /^title:/m.test(code) && /^rooms:/m.test(code));
      return { heading: heading.replaceAll("`", ""), html: markdown.parser(tokens), world };
    });
    return { code: `export default ${JSON.stringify(sections)};`, moduleType: "js" };
  },
};

/** Classic scripts, not modules, since the page also starts its workers from their text. */
async function compile() {
  const result = await build({
    configFile: false,
    logLevel: "error",
    plugins: [manualSections],
    build: {
      write: false,
      modulePreload: false,
      license: { fileName: "licences.json" },
      rolldownOptions: {
        input: { parlour: "src/page/parlour.tsx", "one-world": "src/page/one-world.tsx" },
        output: { format: "cjs", minifyInternalExports: true },
      },
    },
  });
  const files = "output" in result ? result.output : [];
  const chunks = files.flatMap((file) => (file.type === "chunk" ? [file] : []));
  if (chunks.length !== 3) throw new Error("The pages' build should share exactly one script.");
  /** @param {string} name */
  const asset = (name) => {
    const file = files.find(({ fileName }) => fileName === name);
    if (file?.type !== "asset") throw new Error(`The pages' build made no ${name}.`);
    return Buffer.from(file.source).toString();
  };
  /** @type {{ name: string, version: string, text?: string }[]} */
  const licences = JSON.parse(asset("licences.json"));
  /** @param {import("vite").Rolldown.OutputChunk | undefined} chunk */
  const styleOf = (chunk) => [...(chunk?.viteMetadata?.importedCss ?? [])].map(asset).join("");
  return { chunks, styleOf, licences };
}

/** How the page's Content Security Policy names a script or style sheet. @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Even inside a string, these would change where the HTML parser ends a script. @param {string} code */
const scriptText = (code) => code.replace(/<(?=!--|\/?script)/gi, "\\x3c");

/** @param {Record<string, string>} parts */
function fillTemplate(parts) {
  const template = readFileSync("src/page/index.html", "utf8");
  return template.replace(/(?:\/\* |")?%([A-Z_]+)%(?: \*\/|")?/g, (_, name) => parts[name] ?? "");
}

export async function bundlePages() {
  const { chunks, styleOf, licences } = await compile();
  const common = chunks.find(({ isEntry }) => !isEntry);
  const shared = scriptText(`"use strict";var shared={};(exports=>{${common?.code}\n})(shared);`);

  /** @param {string} entry */
  const partsOf = (entry) => {
    const own = chunks.find(({ name, isEntry }) => isEntry && name === entry);
    const program = scriptText(`"use strict";(require=>{${own?.code}\n})(()=>shared);`);
    const modules = [common, own].flatMap((chunk) => chunk?.moduleIds ?? []).join("\n");
    const notices = licences
      .filter(({ name }) => modules.includes(`node_modules/${name}/`))
      .map(({ name, version, text }) => `${name} ${version}\n\n${text}\n`);
    const allNotices = [readFileSync("LICENSE", "utf8"), ...notices].join("\n");
    return {
      SHARED_STYLE: styleOf(common),
      OWN_STYLE: styleOf(own),
      SHARED_SCRIPT: shared,
      OWN_SCRIPT: program,
      STYLE_HASHES: `${hash(styleOf(common))} ${hash(styleOf(own))}`,
      SCRIPT_HASHES: `${hash(shared)} ${hash(program)}`,
      LICENCES: allNotices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
      PLAYER: "null",
    };
  };

  const player = partsOf("one-world");
  writeFileSync("dist/one-world.html", fillTemplate(player));
  // src/page/author/download.ts fills these gaps from the elements that they name.
  const gapped = fillTemplate({
    ...player,
    SHARED_STYLE: "%shared-style%",
    SHARED_SCRIPT: "%shared-script%",
  });
  const PLAYER = JSON.stringify(gapped).replaceAll("<", "\\u003c");
  writeFileSync("dist/parlour.html", fillTemplate({ ...partsOf("parlour"), PLAYER }));
}
