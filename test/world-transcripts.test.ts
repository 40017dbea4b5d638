// `parlour world test` and `parlour adventure --debug`, as commands.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { STARTER_WORLD } from "../src/adventure/load/starter.ts";
import { MAX_TRANSCRIPT_BYTES } from "../src/adventure/play/transcript.ts";
import { parlour, scratchFolder } from "./support/parlour.ts";

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries({ "w.yaml": STARTER_WORLD, ...files })) {
    writeFileSync(join(cwd, name), text);
  }
  return cwd;
}

const run = (files) =>
  parlour(["world", "test", "w.yaml", ...Object.keys(files)], { cwd: folderWith(files) });

test("what --echo prints passes, and --debug adds only to stderr", () => {
  const input = [
    ...["help", "hint", "", "take", "xyzzy", "open chest. take lamp", "save", "saves", "map"],
    ...["restart", "restore", "turn on lamp", "e", "polish key", "w", "n"],
  ];
  const played = parlour(["adventure", "w.yaml", "--echo", "--debug"], {
    cwd: folderWith({}),
    input,
  });
  expect(played.stdout).toContain("You won in 10 actions.");
  const won = STARTER_WORLD.split("\n").findIndex((line) => line.includes("win:")) + 1;
  expect(played.stderr).toContain(`[line ${won}] game: playing → won\n`);
  expect(run({ "t.txt": played.stdout })).toMatchObject({
    status: 0,
    stdout: "t.txt: passed (10 actions, won).\n",
    stderr: "",
  });
});

test("each transcript has a new game, and shows its first mismatch", () => {
  const files = {
    "a.txt": "> open chest. take lamp\n> examine key\x07\nRusty\x07\nNor this",
    "b.txt": "\ufeff> examine chest\r\n\x1b[1modds\x1b[22m and ends\r\n",
  };
  const { status, stdout } = run(files);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^a.txt:3: This line is not in the reply to "examine key�":\n {2}Rusty�\nThe game said:\n {2}.*\nb.txt: passed \(1 action\).\n$/,
  );
});

test("the limit on a transcript's size", () => {
  const most = "> look".padEnd(MAX_TRANSCRIPT_BYTES, "\n");
  expect(run({ "most.txt": most, "over.txt": `${most}\n` })).toMatchObject({
    status: 2,
    stdout: "most.txt: passed (1 action).\n",
    stderr: expect.stringContaining("the limit is 10 MB"),
  });
});
