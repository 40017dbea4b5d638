// The race in a browser.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { parlour } from "../support/parlour.ts";
import { browserTest, button, eventually, tap, textOf, visit } from "./browser.ts";

const ODDS = ".bars >> nth=0";

browserTest("the odds, the chart and the link follow the field", async () => {
  const page = await visit("#race");
  await textOf(page, ODDS).toMatch(/BluePlayer\s+73\.83%/);
  await textOf(page, ".paces").toMatch(/BluePlayer\s+4\s+8\s+6\.00/);
  expect(await page.locator(".histogram-bars").count()).toBe(2);
  await page.getByRole("button", { name: "Walk earlier" }).last().click();
  await textOf(page, ODDS).toMatch(/BluePlayer\s+51\.37%/);

  await tap(page, "Classic");
  await page.getByLabel("Distance in miles").fill("1000");
  await textOf(page, ODDS).toMatch(/BluePlayer\s+98\.52%/);
  await page.locator(".race-chart").getByText("The race over 1,000 miles").waitFor();
  await page.reload();
  await textOf(page, ODDS).toMatch(/BluePlayer\s+98\.52%/);

  await page.getByLabel("Steps").first().fill("8-2");
  await textOf(page, ".field-editor .refusal:not(:empty)").toContain("BluePlayer");
  await page.getByLabel("Steps").first().fill("4-8");
  await textOf(page, ODDS).toMatch(/BluePlayer\s+98\.52%/);
});

browserTest("a field of one's own comes back after a preset or a removal", async () => {
  const page = await visit("#race?racer=Mine:2d6&racer=Yours:7&distance=42");
  const names = () => eventually(() => page.locator(".lane-name").allInnerTexts());
  await page.getByRole("button", { name: "Remove" }).last().click();
  await tap(page, "Dice", "Marathon", "Back to my field");
  await names().toEqual(["Mine"]);
  await tap(page, "Back to my field");
  await names().toEqual(["Mine", "Yours"]);

  await tap(page, "Classic");
  await page.reload();
  await page.goBack();
  await names().toEqual(["Mine", "Yours"]);
  expect(await page.getByLabel("Distance in miles").inputValue()).toBe("42");
});

browserTest("a race can be paused, and gone through a turn at a time with each step", async () => {
  const link = "#race?racer=A:2&racer=B:3&racer=C:1&distance=3000";
  const page = await visit(link, { reducedMotion: "no-preference" });
  const lanes = () => eventually(() => page.locator(".lane-step, .lane-miles").allTextContents());
  await tap(page, "Turn by turn", "Next turn", "Next turn", "Back a turn");
  await lanes().toEqual(["+2", "4 miles", "+3", "6 miles", "+1", "2 miles"]);
  await textOf(page, "#news").toBe("Turn 2. Steps: A 2, B 3, C 1.");

  // Frames are held back, so that the race cannot end first on a slow machine.
  await page.evaluate("requestAnimationFrame = () => 0");
  await button(page, "Go on").dispatchEvent("click");
  await button(page, "Pause").dispatchEvent("click");
  await button(page, "Go on").waitFor();
  await button(page, "Skip").dispatchEvent("click");
  await lanes().toEqual(["+2", "2,002 miles", "+3", "★ 3,003 miles", "", "1,000 miles"]);
});

browserTest("many races give the terminal's shares, beside the exact chances", async () => {
  const args = "race simulate --seed 7 --races 20000 --json".split(" ");
  const [blue] = JSON.parse(parlour(args).stdout).teams;
  const page = await visit("#race?seed=7");
  await textOf(page, ".call").toBe(parlour(["race", "--seed", "7"]).lines[0]);
  await page.getByLabel("How many").fill("20,000");
  await tap(page, "Run them");
  await textOf(page, "caption").toBe("20,000 races (seed 7)");
  await textOf(page, ".figures:has(caption)").toMatch(
    new RegExp(`${(blue.share * 100).toFixed(2)}%.*73\\.83%`),
  );
  // The band at 200 races, where the chart now starts, is 6.1 points either side of the chance.
  await textOf(page, ".panel:has(caption)").toMatch(/66\.5%\s+81\.1%/);

  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "Download CSV")]);
  const rows = readFileSync(await file.path(), "utf8").split("\r\n");
  expect(rows[0]).toMatch(/^\ufeffRaces,"Share of BluePlayer","Exact chance of BluePlayer",/);
  expect(rows.at(-2).split(",", 3).map(Number)).toEqual([20_000, blue.share, blue.exact]);
});
