// One visit to each screen in WebKit, which is Safari's engine.
import { expect, onTestFinished, test } from "vitest";
import { IS_BROWSER_REQUIRED } from "./programs.ts";
import { ENTER, hasWebKit, openWebKit } from "./webkit.ts";

test.runIf(hasWebKit || IS_BROWSER_REQUIRED)("each screen works in WebKit", async () => {
  expect(hasWebKit, "Install Debian's webkit2gtk-driver and xvfb.").toBe(true);
  const page = await openWebKit();
  onTestFinished(page.close);

  await page.visit("#race?seed=7");
  await page.find(".race-chart svg");
  const pawnWidths = () =>
    Array.from(document.querySelectorAll("svg.pawn"), (pawn) => pawn.getBoundingClientRect().width);
  expect(Math.max(...(await page.evaluate(pawnWidths)))).toBeLessThan(40);

  await page.visit("#sleuth?seed=7");
  await page.click("button", "Hint");
  await page.find(".hint");

  await page.visit("#adventure?world=cloak");
  const gapAfterCapital = () => {
    const text = document.querySelector(".told-prose").firstChild;
    const [first, second] = [0, 1].map((at) => {
      const letter = new Range();
      letter.setStart(text, at);
      letter.setEnd(text, at + 1);
      return letter.getBoundingClientRect();
    });
    return second.left - first.right;
  };
  expect(await page.evaluate(gapAfterCapital)).toBeLessThan(2);
  const corrects = () => document.querySelector(".command-line input").getAttribute("autocorrect");
  expect(await page.evaluate(corrects)).toBe("off");
  await page.type(".command-line input", `west${ENTER}`);
  await page.find(".turn", "Cloakroom");
  await page.visit("#adventure?world=cloak");
  await page.find(".turn:last-child", "Cloakroom");

  await page.visit("#author");
  await page.find(".verdict", "Sound");
  const editorDisplay = () =>
    getComputedStyle(document.querySelector(".editor-text").shadowRoot.firstChild).display;
  expect(await page.evaluate(editorDisplay)).toBe("flex");
});
