// Every world in docs/worlds.md is saved and played, and must do what the page says.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as limits from "../src/adventure/load/limits.ts";
import { loadWorld } from "../src/adventure/load/load.ts";
import { worldSchema } from "../src/adventure/load/schema.ts";
import { RESERVED_WORDS } from "../src/adventure/rules/verbs.ts";
import { withCommas } from "../src/common/text.ts";
import { parlour, ROOT, scratchFolder } from "./support/parlour.ts";

const page = readFileSync(join(ROOT, "docs/worlds.md"), "utf8");
const blocks = [...page.matchAll(/^```(\w+)\n(.*?)^```/gms)];

/** Each YAML block names its file on its first line, and the next block shows what it does. */
const examples = blocks.flatMap(([, language, yaml], at) =>
  language === "yaml" ? { file: yaml.match(/^# (.*)/)[1], yaml, shown: blocks[at + 1][2] } : [],
);

function run({ file, yaml }, args, input = []) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, file), yaml);
  return parlour([...args, file], { cwd, input });
}

const turns = (transcript) =>
  transcript
    .split(/^> /m)
    .slice(1)
    .map((turn) => turn.trim().split("\n"));

test.each(examples.filter(({ shown }) => shown.startsWith(">")))(
  "$file plays as shown",
  (example) => {
    const expected = turns(example.shown);
    const commands = expected.map(([command]) => command);
    const { stdout, stderr } = run(example, ["adventure", "--echo"], commands);
    expect(stderr).toBe("");
    expect(turns(stdout).slice(0, commands.length)).toEqual(
      expected.map((lines) => expect.arrayContaining(lines)),
    );
  },
);

test.each(examples.filter(({ shown }) => !shown.startsWith(">")))(
  "$file fails as shown",
  (example) => {
    expect(run(example, ["adventure"])).toMatchObject({ status: 2, stderr: example.shown });
  },
);

const finishedWell = examples.findLast(({ file }) => file === "well.yaml");

test("the picture is the map of the tutorial's world", () => {
  const picture = readFileSync(join(ROOT, "docs/images/world-well.svg"), "utf8");
  expect(run(finishedWell, ["world", "map"]).stdout).toBe(picture);
});

test("each way of quoting keeps its text whole", () => {
  const advice = [...page.matchAll(/\| `say: (["'])(.*)\1` +\|$/gm)];
  expect(advice).toHaveLength(4);
  for (const [, quote, text] of advice) {
    const yaml = `${finishedWell.yaml.replace(/^intro.*/m, "")}intro: ${quote}${text}${quote}`;
    expect(loadWorld(yaml).intro).toBe(text);
  }
});

test("the reference has every key, reserved word and limit", () => {
  const reference = page.slice(page.indexOf("## Reference"));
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
