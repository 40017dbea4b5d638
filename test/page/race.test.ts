// The race in a browser.
import { expect } from "vitest";
import { parlour } from "../support/parlour.ts";
import {
  browserTest,
  button,
  eventually,
  expectAccessible,
  PHONE,
  tap,
  textOf,
  visit,
} from "./browser.ts";

const ODDS = ".bars >> nth=0";

browserTest.each([
  ["#race?seed=7", ["--seed", "7"]],
  [
    "#race?racer=Hare:0-12x2&racer=Tortoise:5-6&distance=300&finish=reach&seed=caf%C3%A9+%26+co",
    [
      ..."--racer Hare:0-12x2 --racer Tortoise:5-6 --distance 300 --finish reach --seed".split(" "),
      "café & co",
    ],
  ],
])("%s is the terminal's race", async (link, args) => {
  const [result] = parlour(["race", ...args]).lines;
  expect(result).toContain("wins the race");
  await textOf(await visit(link), ".call").toBe(result);
});

browserTest("a race is run to its end by a click, announced, and survives a reload", async () => {
  const page = await visit("#race", { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    const call = document.querySelector(".call");
    window.calls = new Set();
    const watch = { characterData: true, childList: true, subtree: true };
    new MutationObserver(() => window.calls.add(call.textContent)).observe(call, watch);
  });
  await tap(page, "Start the race");
  await textOf(page, ".call").toContain("wins the race over 100 miles");
  const result = await page.locator(".call").innerText();
  expect(await page.evaluate(() => [...window.calls])).toContain("Turn 0");
  await textOf(page, "#news").toBe(result);
  await textOf(page, ".winner .lane-name").toBe(result.split(" ")[0]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await textOf(page, ".call").toBe(result);
});

browserTest("the odds, the chart and the link follow the field", async () => {
  const page = await visit("#race");
  await textOf(page, ODDS).toMatch(/BluePlayer\s+73\.83%/);
  await page.getByRole("button", { name: "Walk earlier" }).last().click();
  await textOf(page, ODDS).toMatch(/BluePlayer\s+51\.37%/);

  await tap(page, "Classic");
  await page.getByLabel("Distance in miles").fill("1000");
  await textOf(page, ODDS).toMatch(/BluePlayer\s+98\.52%/);
  await page.locator(".race-chart").getByText("The race over 1,000 miles").waitFor();
  await page.reload();
  await textOf(page, ODDS).toMatch(/BluePlayer\s+98\.52%/);

  await page.getByLabel("Step to").first().fill("2");
  await textOf(page, ".field-editor .refusal").toContain("BluePlayer");
  await textOf(page, ODDS).toMatch(/BluePlayer\s+98\.52%/);
});

browserTest("many races give the terminal's shares, beside the exact chances", async () => {
  const args = "race simulate --seed 7 --races 20000 --json".split(" ");
  const [blue] = JSON.parse(parlour(args).stdout).teams;
  const page = await visit("#race?seed=7");
  await page.getByLabel("How many").fill("20,000");
  await tap(page, "Run them");
  await textOf(page, "caption").toBe("20,000 races (seed 7)");
  await textOf(page, ".figures").toMatch(new RegExp(`${(blue.share * 100).toFixed(2)}%.*73\\.83%`));
});

browserTest("a long job leaves the page working, and can be stopped", async () => {
  const page = await visit("#race?distance=500");
  await page.getByLabel("How many").fill("100000000");
  await tap(page, "Run them", "Start the race");
  await textOf(page, ".call").toContain("wins the race");
  const panel = page.getByRole("region", { name: "Many races" });
  await button(panel, "Stop").waitFor();
  const workers = page.workers();
  await tap(panel, "Stop");
  await textOf(panel, ".work-status").toContain("Stopped.");
  await eventually(() => workers.some((worker) => !page.workers().includes(worker))).toBe(true);
});

browserTest("a racer's name and a seed stay text", async () => {
  const name = "<img src=x></text><b>&amp;$&";
  const query = new URLSearchParams([
    ["racer", `${name}:4-9`],
    ["racer", "Slug:1-2"],
    ["seed", name + "W".repeat(60)],
  ]);
  const page = await visit(`#race?${query}`, { viewport: PHONE });
  await textOf(page, ".call").toContain(`${name} wins`);
  await page.locator(".race-chart text").getByText(name).waitFor();
  expect(await page.locator("main img, main b").count()).toBe(0);
  await expectAccessible(page);
});
