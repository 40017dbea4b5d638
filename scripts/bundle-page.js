// Makes the two pages in dist/, each with its script, styles and licence notices in one file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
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

/**
 * One classic script, since the page also starts its workers from that script's text.
 * @param {string} input
 * @returns {Promise<(fileName: string) => string>} the text of each file that was made
 */
async function compile(input) {
  const result = await build({
    configFile: false,
    logLevel: "error",
    plugins: [manualSections],
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      license: { fileName: "licences.md" },
      rolldownOptions: {
        input,
        output: { format: "iife", entryFileNames: "page.js", assetFileNames: "page[extname]" },
      },
    },
  });
  const files = "output" in result ? result.output : [];
  return (name) => {
    const file = files.find(({ fileName }) => fileName === name);
    if (!file) throw new Error(`The page's build made no ${name}.`);
    return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
  };
}

/** How the page's Content Security Policy names a script or style sheet. @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** HTML turns Windows line ends into plain ones before it hashes a script. @param {string} path */
const readText = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/**
 * @param {"parlour" | "one-world"} entry
 * @param {string | null} playerPage For the workshop, which puts a world into a copy of it.
 */
async function bundlePage(entry, playerPage) {
  const textOf = await compile(`src/page/${entry}.tsx`);
  const unpack = readText("src/page/unpack.js");
  const licences = `${readText("LICENSE")}\n${textOf("licences.md")}`;
  /** @type {Record<string, string>} */
  const parts = {
    PACKED: gzipSync(textOf("page.js")).toString("base64"),
    UNPACK: unpack,
    SCRIPT_HASHES: `${hash(unpack)} ${hash(textOf("page.js"))}`,
    STYLE: textOf("page.css"),
    STYLE_HASH: hash(textOf("page.css")),
    LICENCES: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    PLAYER: JSON.stringify(playerPage).replaceAll("<", "\\u003c"),
  };
  const template = readText("src/page/index.html");
  const page = template.replace(/(?:\/\* )?%([A-Z_]+)%(?: \*\/)?/g, (_, name) => parts[name] ?? "");
  writeFileSync(`dist/${entry}.html`, page);
  return page;
}

export async function bundlePages() {
  await bundlePage("parlour", await bundlePage("one-world", null));
}
