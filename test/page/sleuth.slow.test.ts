import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { dailyHand } from "../../src/sleuth/daily.ts";
import { HardDealer } from "../../src/sleuth/hard-dealer.ts";
import { formatClue } from "../../src/sleuth/notation.ts";
import { deal, Player } from "../../src/sleuth/player.ts";
import RELEASED from "../fixtures/sleuth-page-storage-1.0.0.json";
import WITH_MARKS from "../fixtures/sleuth-page-storage-8b227d3.json";
import {
  browserTest,
  button,
  eventually,
  expectAccessible,
  follow,
  followHints,
  PAGE,
  secondTab,
  tap,
  textOf,
  visit,
} from "./browser.ts";
import {
  allButTheLastMove,
  answers,
  DAILY,
  expectOnScreen,
  figures,
  guessAll,
  move,
  open,
} from "./sleuth-table.ts";

browserTest("following the hints scores what perfect play does", async () => {
  const page = await visit("#sleuth?seed=7");
  await followHints(page);
  const verdict = await page.getByText("Perfect play scores").innerText();
  expect(verdict).toMatch(/You scored (\d+)\. Perfect play scores \1 .* gave away 0\.00/);
});

browserTest(
  "two hands that have given the same answers look the same to the last byte",
  async () => {
    const hasNoRed = (seed) => deal(seed).every(({ colour }) => colour !== "RED");
    const seeds = [..."abcdefghij"].filter(hasNoRed).slice(0, 2);
    const looks = [];
    for (const seed of seeds) {
      const page = await visit(`#sleuth?seed=${seed}`);
      await move(page, "red");
      await tap(page, "Notebook", "Hint");
      await page.getByText("17,296 hands remain.", { exact: true }).waitFor();
      await page.locator(".hint").waitFor();
      looks.push([await page.title(), await page.locator("#page").innerHTML()]);
    }
    expect(looks).toHaveLength(2);
    expect(looks[0]).toEqual(looks[1]);
  },
);

browserTest("a game outlasts a reload, Back, a new hand and a second tab", async () => {
  const page = await visit("#sleuth");
  const count = (tab) => eventually(() => tab.locator(".panel .answer").count());
  await move(page, "red");
  await page.reload();
  await count(page).toBe(1);

  await follow(page, "Race");
  await follow(page, "Sleuth");
  await count(page).toBe(1);
  await tap(page, "New hand");
  await count(page).toBe(0);
  await page.goBack();
  await count(page).toBe(1);

  const other = await secondTab(page);
  await move(other, "blue");
  await count(page).toBe(2);
  await move(page, "green");
  await count(other).toBe(3);
});

browserTest("damaged moves are set aside with a message, and the hand starts afresh", async () => {
  const page = await visit("#sleuth?seed=7", {
    stored: { "parlour/sleuth/#sleuth?seed=7": '{"clues":"mauve=9"}' },
  });
  await textOf(page, ".notices").toContain("damaged");
  await move(page, "red");
  await answers(page).toEqual(["0"]);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"clues":"mauve=9"}');
});

browserTest("what version 1.0.0 stored still opens, and its daily joins the record", async () => {
  const page = await visit("#sleuth", { stored: RELEASED });
  await answers(page).toEqual(["2", "1"]);
  expect(page.url()).toMatch(/seed=tea\+%26\+cake$/);
  // The notebook had been left on for all hands, which coached a game without warning.
  expect(await button(page, "Notebook").getAttribute("aria-pressed")).toBe("false");
  await follow(page, "The hand of seed “7”");
  await answers(page).toEqual(["0", "yes"]);

  await open(page, "#sleuth?daily=2026-03-15");
  await figures(page).toEqual(["1", expect.any(String), "1", "1.00", expect.stringMatching(/\d/)]);
  await open(page, DAILY);
  await textOf(page, ".share").toBe("Parlour Sleuth 2026-03-14: score 1 (par 9.92)\n❓✅✅✅");
});

browserTest("an unfinished hand is there after the daily, until it is discarded", async () => {
  const page = await visit("#sleuth?seed=7");
  await move(page, "red");
  await open(page, DAILY);
  await guessAll(page, dailyHand("2026-03-14"));
  await follow(page, "Sleuth");
  await answers(page).toEqual(["0"]);

  await tap(page, "New hand", "Discard: The hand of seed “7”", "Discard");
  await open(page, "#sleuth?seed=7");
  await textOf(page, ".call").toContain("What will you ask?");
});

browserTest("the record outlasts midnight, a replay and a second tab", async () => {
  const seed = "#sleuth?seed=daily+2026-03-14";
  // The first game asks its opening question twice, which loses exactly one point.
  const first = allButTheLastMove(new Player(dailyHand("2026-03-14")), { again: true });
  const second = allButTheLastMove(new Player(dailyHand("2026-03-15")));
  const replayed = allButTheLastMove(new Player(dailyHand("2026-03-14")));
  const stored = {
    [`parlour/sleuth/${DAILY}`]: first.entry,
    "parlour/sleuth/#sleuth?daily=2026-03-15": second.entry,
    [`parlour/sleuth/${seed}`]: replayed.entry,
  };
  const page = await visit("", { timezoneId: "UTC", stored });
  await page.clock.setFixedTime("2026-03-14T23:59:00Z");
  await follow(page, "Play the daily hand");
  const other = await secondTab(page);
  await page.clock.setFixedTime("2026-03-15T00:01:00Z");
  await guessAll(page, [first.last]);
  await textOf(other, ".share").toContain(`2026-03-14: score ${first.score}`);

  await follow(page, "Today's hand");
  await guessAll(page, [second.last]);
  await tap(other, "Play this hand again");
  await guessAll(other, [replayed.last]);
  await textOf(other, ".call").toContain(`You scored ${first.score - 1}`);
  await textOf(other, ".footnote").toContain("This is practice");

  await page.reload();
  await figures(page).toEqual([
    "2",
    "2",
    "2",
    ((first.score + second.score) / 2).toFixed(2),
    "0.50",
  ]);
  const spread = await page.locator(".spread svg").getAttribute("aria-label");
  expect(new Set(spread.match(/(?<=scored )\d+/g).map(Number))).toEqual(
    new Set([first.score, second.score]),
  );
});

browserTest("a notebook opened for one hand neither shows nor coaches another", async () => {
  const page = await visit(DAILY);
  await move(page, "red");
  await tap(page, "New hand", "Notebook");
  await page.locator(".notebook-page").first().waitFor();
  await page.goBack();
  await answers(page).toEqual(["1"]);
  expect(await page.locator(".notebook-pages").count()).toBe(0);

  await tap(page, "Mark all: blue");
  await guessAll(page, dailyHand("2026-03-14"));
  await textOf(page, ".share").toMatch(/✅$/);
});

browserTest("a hint or a notebook that fails is not coaching", async () => {
  const page = await visit(DAILY, { prepare: "window.Worker = undefined" });
  await move(page, "red");
  await tap(page, "Hint", "Notebook");
  await eventually(() => button(page, "Try again").count()).toBe(2);
  await guessAll(page, dailyHand("2026-03-14"));
  await textOf(page, ".share").toMatch(/✅$/);
});

browserTest("a hard game is reviewed, and its best score is kept", async () => {
  const { entry, last } = allButTheLastMove(new HardDealer(), { hard: true });
  const stored = { "parlour/sleuth/#sleuth?hard=yes": entry };
  const page = await visit("#sleuth", { stored });
  await guessAll(page, [last]);
  await page.getByText("You scored 13. Par is 13").waitFor();
  await expectAccessible(page);
  await tap(page, "Try for a lower score");
  await textOf(page, ".footnote").toBe("Your best without the coach is 13.");
  await answers(page).toEqual([]);
});

browserTest("in a low window, the whole hint is in view beside the notebook", async () => {
  // The table is pinned in place only once the column beside it is the longer.
  const clues = "red=0,blue=2,hexagon=0,circle=1,1=1,red circle=0,red diamond=0,2 red=0,3 red=0";
  const page = await visit("#sleuth?seed=7", {
    viewport: { width: 1366, height: 650 },
    stored: { "parlour/sleuth/#sleuth?seed=7": JSON.stringify({ clues }) },
  });
  await tap(page, "Notebook");
  await page.locator(".notebook-page").first().waitFor();
  await tap(page, "Hint");
  await expectOnScreen(page.locator(".hint"));
});

browserTest("a notebook that is read and shut again still counts as coaching", async () => {
  const page = await visit(DAILY);
  await move(page, "red");
  await textOf(page, ".footnote").toContain("your result will say so");
  await tap(page, "Notebook");
  await textOf(page, ".footnote").toBe("Your result will say that you used the notebook.");
  await tap(page, "Notebook");
  await guessAll(page, dailyHand("2026-03-14"));
  await textOf(page, ".share").toContain("With the notebook");
});

browserTest("on a web site the result has its address, and a replay is practice", async () => {
  const server = createServer((_, response) => response.end(readFileSync(PAGE)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const site = `http://127.0.0.1:${server.address().port}/parlour.html`;
  const stored = {
    ...WITH_MARKS,
    "parlour/sleuth/#sleuth?seed=1": JSON.stringify({
      hints: [0],
      clues: deal("1")
        .map((guess) => formatClue({ guess, answer: 1 }))
        .join(),
    }),
  };
  const page = await visit(DAILY, {
    site,
    stored,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.locator(".primary.move").click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toContain(
    `hint\n${site}${DAILY}`,
  );

  await open(page, "#sleuth?seed=1");
  await tap(page, "Play this hand again");
  await textOf(page, ".lead").toBe("Practice on the hand of seed “1”");
});

browserTest("the notebook gives exact chances, and a tap on it picks a card", async () => {
  const page = await visit("#sleuth?seed=7");
  await move(page, "red");
  await answers(page).toEqual(["0"]);
  await tap(page, "Notebook");
  await button(page, "one red circle: ruled out").waitFor();
  await tap(page, "two blue rhombuses: 6.3%");
  await textOf(page, ".move").toBe("Guess two blue rhombuses");
});
