// Makes a page in dist/: its script, styles and licence notices in one file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";

/**
 * One classic script, since the page also starts its workers from that script's text.
 * @param {string} input
 * @returns {Promise<(fileName: string) => string>} the text of each file that was made
 */
async function compile(input) {
  const result = await build({
    configFile: false,
    logLevel: "error",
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
const hash = (text) => createHash("sha256").update(text).digest("base64");

/** @param {"parlour" | "one-world"} entry */
export async function bundlePage(entry) {
  const textOf = await compile(`src/page/${entry}.tsx`);
  // Even inside a string, these would change where the HTML parser ends the script.
  const script = textOf("page.js").replace(/<(?=!--|\/?script)/gi, "\\x3c");
  const licences = `${readFileSync("LICENSE", "utf8")}\n${textOf("licences.md")}`;
  /** @type {Record<string, string>} */
  const parts = {
    SCRIPT: script,
    SCRIPT_HASH: hash(script),
    STYLE: textOf("page.css"),
    STYLE_HASH: hash(textOf("page.css")),
    LICENCES: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  };
  const template = readFileSync("src/page/index.html", "utf8");
  const page = template.replace(/(?:\/\* )?%([A-Z_]+)%(?: \*\/)?/g, (_, name) => parts[name] ?? "");
  writeFileSync(`dist/${entry}.html`, page);
}
