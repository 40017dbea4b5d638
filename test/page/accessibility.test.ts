// Each screen as it opens, checked by axe. The slow tier goes on into them, in both themes.
import { expect } from "vitest";
import { browserTest, expectAccessible, PHONE, visit } from "./browser.ts";

browserTest("each screen is accessible on a phone, under a top bar of one line", async () => {
  const page = await visit("", { viewport: PHONE });
  expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(60);
  for (const [link, part] of [
    ["#", ".home"],
    ["#race", ".track"],
    ["#sleuth", ".card-table"],
    ["#adventure", ".shelf"],
    ["#author", ".workshop"],
  ]) {
    await page.evaluate((link) => location.assign(link), link);
    await page.locator(part).waitFor();
    await expectAccessible(page);
  }
});
