// What the installed package holds, and that it runs.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import { installForTests, packed, project, shell } from "./support/installed.ts";

installForTests();

describe("the package", () => {
  test("publint finds nothing", async () => {
    const tarball = new Uint8Array(readFileSync(join(project, packed.filename))).buffer;
    expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
  });

  test("holds only what users need", () => {
    const needed =
      /^(package\.json|README\.md|CHANGELOG\.md|LICENSE|worlds\/[^/]+|(src|examples|exercises)\/.+|docs\/.+\.(md|png|svg)|dist\/.+\.(c?js|d\.ts|html|md))$/;
    const paths = packed.files.map(({ path }) => path);
    expect(paths.filter((path) => !needed.test(path) || path.includes(".test."))).toEqual([]);
    expect(paths).toContain("worlds/world.schema.json");
  });

  test("no link in its README, docs or handouts is dead", () => {
    const installed = join(project, "node_modules/parlour-games");
    const prose = (page) =>
      readFileSync(join(installed, page), "utf8").replace(/^```.*?^```/gms, "");
    const anchorsIn = (page) =>
      Array.from(prose(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, "")
          .replaceAll(" ", "-"),
      );
    const pages = packed.files
      .map(({ path }) => path)
      .filter((path) => /^(?!dist).*\.md$/.test(path));
    const links = pages.flatMap((page) => {
      const targets =
        prose(page)
          .replace(/`.*?`/g, "")
          .match(/(?<=\]\(|src=")(?!https?:)[^)"]+/g) ?? [];
      return targets.map((target) => {
        const [file, anchor] = target.split("#");
        return { page, file: file ? posix.join(posix.dirname(page), file) : page, anchor };
      });
    });
    expect(links.map(({ file }) => file)).toContain("exercises/race/handout.md");
    const isDead = ({ file, anchor }) =>
      !existsSync(join(installed, file)) || (anchor && !anchorsIn(file).includes(anchor));
    expect(links.filter(isDead)).toEqual([]);
  });

  test("plays all three games", () => {
    expect(shell("parlour race").stdout).toMatch(/Player\d wins/);
    const house = "library. holodeck. take. library. study. bedroom. unlock";
    expect(shell("parlour adventure", { input: house }).stdout).toContain("You won in 7 actions.");
    const hand = '--hand "1 red hexagon, 2 red hexagon, 3 red hexagon"';
    const input = [..."211121122113"].join("\n");
    expect(shell(`parlour sleuth ${hand}`, { input }).stdout).toContain("Congratulations!");
  });

  test("importing every entry leaves stdin alone", () => {
    const entries = ["race", "race/marathon", "adventure", "sleuth"];
    const program = `
      Object.defineProperty(process, "stdin", { get() { throw new Error("stdin was touched"); } });
      for (const entry of ${JSON.stringify(entries)}) await import("parlour-games/" + entry);`;
    writeFileSync(join(project, "imports.js"), program);
    expect(shell("node imports.js")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });
});
