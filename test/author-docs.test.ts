// Every world in the authors' pages is loaded, checked and played, and must do what the page says.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkWorld } from "../src/adventure/checker/check.ts";
import * as limits from "../src/adventure/load/limits.ts";
import { loadWorld, readWorld } from "../src/adventure/load/load.ts";
import { describeProblem } from "../src/adventure/load/problems.ts";
import { worldSchema } from "../src/adventure/load/schema.ts";
import { STARTER_WORLD } from "../src/adventure/load/starter.ts";
import { drawMap } from "../src/adventure/map/draw.ts";
import { worldMap } from "../src/adventure/map/world-map.ts";
import { Game } from "../src/adventure/play/game.ts";
import { firstMismatch, readTranscript } from "../src/adventure/play/transcript.ts";
import { RESERVED_WORDS } from "../src/adventure/rules/verbs.ts";
import { withCommas } from "../src/common/text.ts";
import { ROOT } from "./support/parlour.ts";

const read = (name) => readFileSync(join(ROOT, "docs", name), "utf8");
const [tutorial, recipes, reference] = ["tutorial.md", "recipes.md", "format.md"].map(read);

/** Each YAML block names its file on its first line, and the next block shows what it does. */
function examplesIn(page) {
  const blocks = [...page.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  return blocks.flatMap(([, language, yaml], at) =>
    language === "yaml" ? { file: yaml.match(/^# (.*)/)[1], yaml, shown: blocks[at + 1][2] } : [],
  );
}

describe.each(examplesIn(tutorial + recipes))("$file (%#)", ({ file, yaml, shown }) => {
  const hasEnding = yaml.includes("win:");

  test("is in format 2, and has no warnings", () => {
    expect(readWorld(yaml)).toMatchObject({ world: { strict: false }, problems: [] });
  });

  test("plays as shown", () => {
    const game = new Game(loadWorld(yaml));
    expect(firstMismatch(game, readTranscript(shown, file))).toBeUndefined();
    expect(game.status).toBe(hasEnding ? "won" : "playing");
  });

  test.runIf(hasEnding)("is sound", () => {
    expect(checkWorld(loadWorld(yaml)).verdict).toBe("sound");
  });
});

test("the starter is sound", () => {
  expect(checkWorld(loadWorld(STARTER_WORLD)).verdict).toBe("sound");
});

test("each recipe is one world", () => {
  const sections = recipes.split(/^## /m).slice(1);
  expect(sections.map((section) => examplesIn(section).length)).toEqual(sections.map(() => 1));
});

test("the reference's mistakes are reported as shown", () => {
  const [{ file, yaml, shown }] = examplesIn(reference);
  const reported = readWorld(yaml).problems.map((problem) => describeProblem(problem, file));
  expect(reported).toEqual(shown.trim().split("\n"));
});

const finishedWell = examplesIn(tutorial).findLast(({ file }) => file === "well.yaml");

test("the picture is the map of the tutorial's world", async () => {
  const svg = `${drawMap(worldMap(loadWorld(finishedWell.yaml)))}\n`;
  await expect(svg).toMatchFileSnapshot("../docs/images/world-well.svg");
});

test("without its way back, the tutorial's world has a soft-lock", () => {
  const oneWay = loadWorld(finishedWell.yaml.replace("        back: true\n", ""));
  expect(checkWorld(oneWay).verdict).toBe("soft-lock");
});

test("each way of quoting keeps its text whole", () => {
  const advice = [...tutorial.matchAll(/\| `say: (["'])(.*)\1` +\|$/gm)];
  expect(advice).toHaveLength(4);
  for (const [, quote, text] of advice) {
    const yaml = `${finishedWell.yaml.replace(/^intro.*/m, "")}intro: ${quote}${text}${quote}`;
    expect(loadWorld(yaml).intro).toBe(text);
  }
});

test("the reference has every key, reserved word and limit", () => {
  const words = [...RESERVED_WORDS.keys()];
  JSON.parse(worldSchema(), (key, value) => {
    if (key === "properties") words.push(...Object.keys(value));
    return value;
  });
  expect(words.filter((word) => !reference.includes(`\`${word}\``))).toEqual([]);
  const { MAX_WORLD_BYTES, ...counts } = limits;
  expect(reference).toContain(`| ${MAX_WORLD_BYTES / 1e6} MB`);
  for (const count of Object.values(counts)) expect(reference).toContain(`| ${withCommas(count)} `);
});
