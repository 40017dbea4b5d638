// Whole games with no storage, and by keyboard alone.
import { expect } from "vitest";
import { browserTest, command, eventually, follow, tap, textOf, visit } from "./browser.ts";

const REFUSALS = {
  full() {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  },
  blocked() {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  },
};

browserTest.each(["full", "blocked"])(
  "with storage %s, it says so and play goes on",
  async (how) => {
    const page = await visit("#adventure?world=house", {
      prepare: `({ ${REFUSALS[how]} }).${how}()`,
    });
    await command(page, "library. save");
    await textOf(page, ".notices").toContain("storage is full or blocked");
    await textOf(page, ".turn:last-child").toContain("saved only until the page is closed");

    await follow(page, "Sleuth");
    await tap(page, "red", "How many cards show red shapes?");
    await page.locator(".panel .answer").waitFor();
    await page.goBack();
    await command(page, "holodeck. take. library. study. bedroom. unlock");
    await textOf(page, ".told-won").toBe("You won in 7 actions.");

    await follow(page, "Adventure");
    await follow(page, "Write a world");
    await textOf(page, ".lead").toContain("cannot be kept in this browser, so download it");
  },
);

/** Tabs to each control in turn and presses it. Focus must never drop out of the page's content. */
async function press(page, ...names) {
  const focused = () =>
    page.evaluate(() => {
      const { activeElement: element, body } = document;
      if (element.matches("[data-room]")) return "a room on the map";
      return element === body ? null : (element.ariaLabel ?? element.textContent.trim());
    });
  for (const name of names) {
    for (let tabs = 0; (await focused()) !== name; tabs++) {
      expect(tabs, `Tab reaches ${name}`).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    expect(await focused(), `focus after ${name}`).not.toBeNull();
  }
}

browserTest("the house is won by keyboard, and focus is never lost", async () => {
  const page = await visit("#adventure?world=house");
  await press(page, "Library", "Holodeck", "Key", "take", "Library", "Study", "Bedroom");
  await press(page, "Key", "unlock…", "+ Trap Door");
  await textOf(page, ".told-won").toBe("You won in 7 actions.");
  await press(page, "Menu", "Save", "Delete quick", "Delete");
  // The panel's heading now has the focus, and shares its name with the button that closes it.
  await page.locator("h2:focus").waitFor();
  await page.keyboard.press("Tab");
  await press(page, "Menu", "Play again");
});

browserTest("Sleuth and the race are played by keyboard, and focus is never lost", async () => {
  const page = await visit("#sleuth?seed=7");
  await press(page, "blue", "circle", "1", "Guess one blue circle");
  await textOf(page, "#news").toBe("Yes, one blue circle!");
  await press(page, "Race");
  await textOf(page, ":focus").toBe("Race");
  await page.locator("h1:focus").waitFor();
  await press(page, "Start the race", "Add a team", "Walk earlier", "Remove", "Tortoise and hare");
  await textOf(page, ".track").toContain("Hare");
});

browserTest("nothing moves for a reader who prefers stillness", async () => {
  const page = await visit("#sleuth?seed=7");
  await tap(page, "blue", "circle", "1", "Guess one blue circle");
  const animation = () =>
    page.locator(".hand .face-up").evaluate((card) => getComputedStyle(card).animationName);
  expect(await animation()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).toBe("turn-over");
});

browserTest("no edit is lost while the browser refuses to change the address", async () => {
  const page = await visit("#race?seed=7");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("More than 100 times per 10 seconds.", "SecurityError");
    };
  });
  await tap(page, "Tortoise and hare");
  await textOf(page, ".track").toContain("Hare");
  await page.evaluate(() => delete history.replaceState);
  await eventually(() => page.url()).toContain("Hare");
});
