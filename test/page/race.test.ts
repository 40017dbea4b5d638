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

  await page.getByLabel("Steps").first().fill("8-2");
  await textOf(page, ".field-editor .refusal").toContain("BluePlayer");
  await page.getByLabel("Steps").first().fill("4-8");
  await textOf(page, ODDS).toMatch(/BluePlayer\s+98\.52%/);
});

browserTest("each team's mean step and spread stand beside its odds, for dice too", async () => {
  const page = await visit("#race");
  await textOf(page, ".paces").toMatch(
    /BluePlayer\s+6\.00\s+1\.41\s+96 ± 6\s+RedPlayer\s+5\.50\s+2\.87/,
  );
  await page.getByLabel("Steps").first().fill("2d6");
  await page.getByLabel("Steps").last().fill("0,0,21");
  await page.reload();
  await textOf(page, ".paces").toMatch(/7\.00\s+2\.42.*7\.00\s+9\.90/s);
  expect(await page.getByLabel("Steps").first().inputValue()).toBe("2d6");
});

browserTest("the main button uses a seed that has been typed, once", async () => {
  const page = await visit("#race");
  await page.getByLabel("Seed", { exact: true }).fill("lesson");
  await tap(page, "Start the race");
  await textOf(page, ".call").toContain("(seed lesson)");
  await tap(page, "New race");
  await textOf(page, ".call").toMatch(/\(seed \w{8}\)/);
});

browserTest("a form with a mistake shows no odds, and its refusal speaks of the form", async () => {
  const page = await visit("#race");
  await page.getByLabel("Distance in miles").fill("1");
  await page.getByText("For the race over 1 mile.").waitFor();
  await page.getByLabel("Distance in miles").fill("");
  await eventually(() => page.locator(".bars, .drawing, .chart").count()).toBe(0);
  expect(await button(page, "Start the race").getAttribute("aria-disabled")).toBe("true");

  await page.getByLabel("Distance in miles").fill("100");
  await page.getByLabel("Racers").first().fill("3:");
  await textOf(page, ".field-editor .refusal").toContain('The count of "BluePlayer"');
  await page.getByLabel("Steps").first().fill("4-8-x");
  await textOf(page, ".field-editor .refusal").toContain('"4-8-x" as the steps of "BluePlayer"');
  await page.getByLabel("Name").first().fill("Blue: one");
  await textOf(page, ".field-editor .refusal").toBe('The name "Blue: one" cannot hold a colon.');
});

browserTest("with eight teams, each has one colour in both charts", async () => {
  const teams = [..."ABCDEFGH"].map((name, at) => `racer=${name}:${at < 2 ? "0-1" : "0-9"}`);
  const page = await visit(`#race?${teams.join("&")}`);
  const key = (name) => page.locator(`.race-chart g:has(+ text:text-is("${name}"))`);
  const line = (name) => page.locator(`.chart-name:text-is("${name}")`);
  const colourOf = (part) => part.evaluate((element) => getComputedStyle(element).color);
  for (const name of "CDEFGH") expect(await colourOf(key(name))).toBe(await colourOf(line(name)));
});

/** Whether a tap on the middle of the element would land on it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

browserTest("in a field of 20 the winner finishes in view", async () => {
  const page = await visit("#race?racer=Slow:1-2x19&racer=Fast:9-9&seed=1", { viewport: PHONE });
  await eventually(() => isInView(page.locator(".winner"))).toBe(true);
});

browserTest("Stop is in view during a long run", async () => {
  const page = await visit("#race", { viewport: PHONE });
  await page.locator(".race-chart svg").waitFor();
  await page.getByLabel("How many").fill("100000000");
  await button(page, "Run them").evaluate((run) => run.scrollIntoView({ block: "end" }));
  await tap(page, "Run them");
  const stop = button(page.getByRole("region", { name: "Many races" }), "Stop");
  await eventually(() => isInView(stop)).toBe(true);
});

browserTest("many races give the terminal's shares, beside the exact chances", async () => {
  const args = "race simulate --seed 7 --races 20000 --json".split(" ");
  const [blue] = JSON.parse(parlour(args).stdout).teams;
  const page = await visit("#race?seed=7");
  await page.getByLabel("How many").fill("20,000");
  await tap(page, "Run them");
  await textOf(page, "caption").toBe("20,000 races (seed 7)");
  await textOf(page, ".figures:has(caption)").toMatch(
    new RegExp(`${(blue.share * 100).toFixed(2)}%.*73\\.83%`),
  );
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

browserTest("a new team's name is not one that differs from another only in case", async () => {
  const page = await visit("#race?racer=green:1-6&racer=Hare:0-12");
  await tap(page, "Add a team");
  await eventually(() => page.locator(".team-name input").last().inputValue()).toBe("Yellow");
});
