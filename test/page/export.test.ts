// A world that `parlour world export` has made into a page of its own.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { parlour, scratchFolder } from "../support/parlour.ts";
import { browserTest, expectAccessible, tap, textOf, visit } from "./browser.ts";

const MARKUP = "</script></title><!-- <script> <img src=x> $& $' %SCRIPT% &amp;";
const IFID = "6F1C2A9E-3B4D-4E5F-8A7B-9C0D1E2F3A4B";

browserTest("an exported world is played to its end, and its markup stays text", async () => {
  const cwd = scratchFolder();
  const room = "<img src=x>";
  const world = {
    format: 2,
    title: MARKUP,
    author: `"${MARKUP}`,
    ifid: IFID,
    start: "Hall",
    rooms: {
      Hall: { description: MARKUP, exits: [room] },
      [room]: { description: "Nearly there.", exits: ["Garden"] },
      Garden: { description: "Fresh air.", enter: { win: MARKUP } },
    },
  };
  writeFileSync(join(cwd, "odd.json"), JSON.stringify(world));
  const made = parlour(["world", "export", "odd.json", "--out", "game.html"], { cwd });
  expect(made).toMatchObject({ status: 0, stdout: "Wrote game.html.\n" });

  const page = await visit("", { file: join(cwd, "game.html") });
  await textOf(page, "h1").toBe(MARKUP);
  expect(await page.title()).toBe(MARKUP);
  const meta = (which) => page.locator(`meta[${which}]`).getAttribute("content");
  expect(await meta("name=author")).toBe(`"${MARKUP}`);
  expect(await meta('property="ifiction:ifid"')).toBe(IFID);
  await textOf(page, ".told-prose").toBe(MARKUP);
  await tap(page, "Map");
  await page.locator(".map-name").getByText(room).waitFor();
  await expectAccessible(page);

  await tap(page, "Hint");
  await textOf(page, ".turn:last-child").toContain("Ask again");
  await tap(page, room);
  await page.reload();
  await tap(page, "Garden");
  await textOf(page, ".told-won").toBe("You won in 2 actions.");
  expect(await page.locator("img").count()).toBe(0);
});
