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

/** Whether a tap on the middle of the element would land on it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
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

browserTest("the main button uses a seed that has been typed, once", async () => {
  const page = await visit("#race");
  await page.getByLabel("Seed", { exact: true }).fill("lesson");
  await tap(page, "Start the race");
  await textOf(page, ".call").toContain("(seed lesson)");
  await tap(page, "New race");
  await textOf(page, ".call").toMatch(/\(seed \w{8}\)/);
});

browserTest("with eight teams, each has one colour in both charts", async () => {
  const teams = [..."ABCDEFGH"].map((name, at) => `racer=${name}:${at < 2 ? "0-1" : "0-9"}`);
  const page = await visit(`#race?${teams.join("&")}`);
  const key = (name) => page.locator(`.race-chart g:has(+ text:text-is("${name}"))`);
  const line = (name) => page.locator(`.chart-name:text-is("${name}")`);
  const colourOf = (part) => part.evaluate((element) => getComputedStyle(element).color);
  for (const name of "CDEFGH") expect(await colourOf(key(name))).toBe(await colourOf(line(name)));
});

browserTest("in a field of 20 the winner finishes in view", async () => {
  const page = await visit("#race?racer=Slow:1-2x19&racer=Fast:9-9&seed=1", { viewport: PHONE });
  await eventually(() => isInView(page.locator(".winner"))).toBe(true);
});

browserTest("a long job leaves the page working, and Stop keeps its races", async () => {
  const page = await visit("#race?distance=500", { viewport: PHONE });
  const panel = page.getByRole("region", { name: "Many races" });
  await page.locator(".race-chart svg").waitFor();
  await page.getByLabel("How many").fill("100000000");
  await button(page, "Run them").evaluate((run) => run.scrollIntoView({ block: "end" }));
  await tap(page, "Run them");
  await eventually(() => isInView(button(panel, "Stop"))).toBe(true);
  await tap(page, "Start the race");
  await textOf(page, ".call").toContain("wins the race");
  await eventually(() => panel.locator("progress[value]").count()).toBe(1);
  const workers = page.workers();
  await tap(panel, "Stop");
  await textOf(panel, ".work-status").toContain("Stopped.");
  await textOf(panel, "caption").toMatch(/^[\d,]+ races? \(seed/);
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

browserTest("each team's mean step and spread stand beside its odds, for dice too", async () => {
  const page = await visit("#race");
  await textOf(page, ".paces").toMatch(
    /BluePlayer\s+4\s+8\s+6\.00\s+1\.41\s+96 ± 6\s+RedPlayer\s+1\s+10\s+5\.50\s+2\.87/,
  );
  await page.getByLabel("Steps").first().fill("2d6");
  await page.getByLabel("Steps").last().fill("0,0,21");
  await page.reload();
  await textOf(page, ".paces").toMatch(/7\.00\s+2\.42.*7\.00\s+9\.90/s);
  expect(await page.getByLabel("Steps").first().inputValue()).toBe("2d6");
  const bars = await page.locator(".histogram-bars").last().getAttribute("d");
  const heights = Array.from(bars.matchAll(/ ([\d.]+)V([\d.]+)/g), ([, from, to]) => from - to);
  expect(heights.map((height) => height / heights[0])).toEqual([1, 0.5]);
});

browserTest("each mistake stands beside its box, and editing one box clears no other", async () => {
  const page = await visit("#race?seed=7");
  const box = (label) => page.getByLabel(label, { exact: true }).first();
  const refusalAt = (label) =>
    eventually(() =>
      box(label).evaluate((input) => {
        const refusal = document.getElementById(input.getAttribute("aria-describedby"));
        return input.closest(".team, .course").contains(refusal) && refusal.textContent;
      }),
    );
  await box("How many").fill("500");
  await box("Distance in miles").fill("1");
  await page.getByText("For the race over 1 mile.").waitFor();
  await box("Distance in miles").fill("");
  await eventually(() => page.locator(".bars, .drawing, .chart, .paces").count()).toBe(0);
  expect(await button(page, "Start the race").getAttribute("aria-disabled")).toBe("true");

  await box("Racers").fill("3:");
  await box("Steps").fill("d6*10");
  await box("Name").fill("Blue: one");
  await refusalAt("Distance in miles").toContain("The distance must be");
  await refusalAt("Racers").toContain('The count of "Blue: one"');
  await refusalAt("Steps").toContain("more racers or longer steps");
  await refusalAt("Name").toBe('The name "Blue: one" cannot hold a colon.');
  await expectAccessible(page);

  const mended = { "Distance in miles": "50", Racers: "2", Steps: "5", Name: "Blue" };
  for (const [label, text] of Object.entries(mended)) await box(label).fill(text);
  expect([await box("Seed").inputValue(), await box("How many").inputValue()]).toEqual([
    "7",
    "500",
  ]);
  await tap(page, "Start the race");
  await textOf(page, ".call").toMatch(/over 50 miles .*\(seed 7\)/);
});

browserTest("a link gives the terminal's race", async () => {
  const field = "--racer Hare:0-12x2 --racer Tortoise:5-6 --distance 300 --finish reach".split(" ");
  const [result] = parlour(["race", ...field, "--seed", "café & co"]).lines;
  expect(result).toContain("wins the race");
  const link = "#race?racer=Hare:0-12x2&racer=Tortoise:5-6&distance=300&finish=reach";
  await textOf(await visit(`${link}&seed=caf%C3%A9+%26+co`), ".call").toBe(result);
});
