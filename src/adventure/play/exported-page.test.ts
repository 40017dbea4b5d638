import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadWorld } from "../load/load.ts";
import { SHIPPED_WORLDS } from "../load/shipped.ts";
import { STARTER_WORLD } from "../load/starter.ts";
import { exportedPage, worldInPage } from "./exported-page.ts";

const TEMPLATE = readFileSync(new URL("../../page/index.html", import.meta.url), "utf8");
const world = loadWorld(STARTER_WORLD);
const exported = (text) => worldInPage(exportedPage(TEMPLATE, world, text), "game.html");

test.each(["\n", "\r\n"])("comments are left out, and no other # is, with %j", (lineEnd) => {
  const text = `# secret
--- # secret
title: "Room #3" # secret
intro: | # secret
  # One
  Two # three
  # secret's twin
# secret
list: [a#b, # secret
  # secret
  'c # </script>']\t# secret
rooms:
  # secret
  Hall:
# secret`;
  const kept = `---
title: "Room #3"
intro: |
  # One
  Two # three
  # secret's twin
list: [a#b,
  'c # </script>']
rooms:
  Hall:
`;
  expect(exported(text.replaceAll("\n", lineEnd))).toBe(kept.replaceAll("\n", lineEnd));
});

test("a world means the same without its comments", () => {
  for (const text of [STARTER_WORLD, SHIPPED_WORLDS.get("cloak"), SHIPPED_WORLDS.get("cave")]) {
    expect(exported(text)).not.toMatch(/^ *#/m);
    expect(parse(exported(text))).toEqual(parse(text));
  }
});

// Each fixture is a released page, with its program, styles and licences cut out.
test.each([1, 2])("the world is found in a page from the release of format %i", (format) => {
  const path = new URL(`../../../test/fixtures/exported-format-${format}.html`, import.meta.url);
  expect(loadWorld(worldInPage(readFileSync(path, "utf8"), "old.html")).title).toBe("A <b> Hut");
});

test.each([TEMPLATE, "<p>Hello", TEMPLATE.replace(">null<", '>"title: cut<')])(
  "a page with no whole world in it is refused, %#",
  (page) => expect(() => worldInPage(page, "x.html")).toThrow("x.html holds no world"),
);
