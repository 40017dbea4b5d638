// `parlour mark` with real processes. src/marking tests the checks themselves.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { runCommand } from "../src/terminal/mark/processes.ts";
import { withSubmission } from "../src/terminal/mark/submission.ts";
import { COMMAND, parlour, scratchFolder } from "./support/parlour.ts";

/** A right race in awk, which starts at once. */
const RACE = `awk -v seed=$$ 'BEGIN { srand(seed); for (t = 1;; t++) for (i = 0; i < 6; i++) {
  at[i] += i < 3 ? 4 + int(rand() * 5) : 1 + int(rand() * 10)
  if (at[i] > 100) { print (i < 3 ? "Blue" : "Red") "Player" (i % 3 + 1), t; exit } } }'`;

/** A folder for each answer, which is a shell script. */
function classOf(answers) {
  const cwd = scratchFolder();
  for (const [name, script] of Object.entries(answers)) {
    mkdirSync(join(cwd, name), { recursive: true });
    writeFileSync(join(cwd, name, "answer.sh"), script);
  }
  return cwd;
}

const mark = (args, cwd) => parlour(["mark", ...args, "--run", "sh answer.sh"], { cwd });

/** A process that has been killed may linger as a zombie until it is reaped. */
function isAlive(pid) {
  try {
    return !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const pidsIn = (file) => readFileSync(file, "utf8").trim().split("\n");
const expectEnded = (file) =>
  vi.waitFor(() => expect(pidsIn(file).filter(isAlive)).toEqual([]), 20_000);

describe.skipIf(process.platform !== "linux")("parlour mark", () => {
  test("marks the current folder in a copy, and writes for Gradescope", () => {
    const cwd = classOf({
      ".": `test -e made || test -e gamelog.txt || ${RACE}; echo x | tee made link node_modules/a >&2`,
    });
    mkdirSync(join(cwd, "node_modules"));
    writeFileSync(join(cwd, "gamelog.txt"), "7\n");
    symlinkSync(join(cwd, "gamelog.txt"), join(cwd, "link"));
    symlinkSync("nowhere", join(cwd, "broken"));
    const before = readdirSync(cwd, { recursive: true });
    const results = join(scratchFolder(), "results.json");

    const { status, stdout } = mark(["race", "--gradescope", results], cwd);
    expect(stdout).toContain("Score: 4 of 4.\nLeft to the teacher");
    expect(status).toBe(0);
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
    expect(readFileSync(join(cwd, "gamelog.txt"), "utf8")).toBe("7\n");
    expect(JSON.parse(readFileSync(results, "utf8")).tests[0]).toEqual({
      name: "It prints a winner and a count of turns",
      score: 1,
      max_score: 1,
      output: "met",
    });
  });

  test("a program that misbehaves costs only its own marks, and leaves no process", async () => {
    const pids = join(scratchFolder(), "pids");
    const children = `sleep 99 & echo $! >> ${pids}; setsid sleep 99 & echo $! >> ${pids};`;
    const answers = {
      hangs: `${children} trap "" TERM INT; sleep 99`,
      floods: `${children} trap "" PIPE; while :; do yes; done 2>/dev/null`,
      crashes: `${children} echo "ValueError: oops" >&2; echo "  at line 3" >&2; exit 1`,
      segfaults: "kill -SEGV $$",
      good: RACE,
    };
    const cwd = classOf(answers);
    mkdirSync(join(cwd, "empty"));
    const { status, stdout } = mark(
      ["race", ...Object.keys(answers), "empty", "--json", "--timeout", "3"],
      cwd,
    );
    expect(status).toBe(1);
    expect(
      JSON.parse(stdout).folders.map(({ score, requirements }) => [score, requirements[0].note]),
    ).toEqual([
      [0, "It was stopped after 3 seconds."],
      [0, "It was stopped after printing 1 MB."],
      [0, "It failed with: ValueError: oops"],
      [0, expect.stringMatching(/SEGV|Segmentation/)],
      [4, undefined],
      [0, expect.stringContaining("answer.sh")],
    ]);
    await expectEnded(pids);
  });

  test.each(["SIGINT", "SIGTERM"])("%s leaves no process and no copy", async (signal) => {
    const [temporary, pids] = [scratchFolder(), join(scratchFolder(), "pids")];
    const cwd = classOf({ ".": `setsid sleep 99 & printf '%s\\n' $! $$ >> ${pids}; sleep 99` });
    const env = { ...process.env, TMPDIR: temporary };
    const marker = spawn(process.execPath, [COMMAND, "mark", "race", "--run", "sh answer.sh"], {
      cwd,
      env,
    });
    await vi.waitFor(() => expect(pidsIn(pids).length).toBeGreaterThan(1), 60_000);
    marker.kill(signal);
    await once(marker, "exit");
    await expectEnded(pids);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test("names and output stay text, in the table and in the spreadsheet", () => {
    const names = ["=1+1", "@a\u001b[2J\nb"];
    const cwd = classOf(
      Object.fromEntries(names.map((name) => [name, "printf '=HYPERLINK(1)\\007\\r\\302\\233'"])),
    );
    const { stdout } = mark(["race", ...names, "--csv", "marks.csv"], cwd);
    const csv = readFileSync(join(cwd, "marks.csv"), "utf8");
    expect(stdout).toMatch(/^=1\+1 +0\/4 +✗ +- +- +-$/m);
    expect(csv).toContain(`\n"'=1+1",0,4,"not met","skipped"`);
    expect(csv).toContain(`\n"'@a`);
    expect(csv).toContain("actual:   =HYPERLINK(1)");
    expect(stdout + csv + mark(["race", names[0]], cwd).stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  test("a build is run once, and its failure is named", () => {
    const cwd = classOf({ ".": "cat built" });
    const build = (command) => mark(["race", "--build", command], cwd).stdout;
    expect(build("echo made >> built")).toContain("actual:   made\n");
    expect(build("echo 'a.c:1: error: no' >&2; false")).toContain(
      "The build did not succeed. It failed with: a.c:1: error: no",
    );
    expect(existsSync(join(cwd, "built"))).toBe(false);
  });

  test("output is taken up to its limit, and no further", async () => {
    const print = (bytes) => runCommand(`head -c ${bytes} /dev/zero`, scratchFolder(), "", 60);
    expect((await print(1_000_000)).failure).toBeUndefined();
    expect((await print(1_000_001)).failure).toBe("It was stopped after printing 1 MB.");
  });

  const inRuns = (folder, run, work) =>
    withSubmission(folder, { run, seconds: 60 }, () => {}, work);

  test("a log is read up to its limit, and a pipe in its place is not waited for", async () => {
    const logOf = (run) =>
      inRuns(scratchFolder(), run, async (program) => (await program.run([])).log);
    expect(await logOf("head -c 1000000 /dev/zero > gamelog.txt")).toHaveLength(1_000_000);
    expect(await logOf("head -c 1000001 /dev/zero > gamelog.txt")).toContain("too long");
    expect(await logOf("mkfifo gamelog.txt")).toBeUndefined();
  });

  test("a large subfolder is copied once for all the runs, and a small one for each", async () => {
    const cwd = classOf({ large: "", small: "", ".git": "" });
    writeFileSync(join(cwd, "large/data"), Buffer.alloc(2_000_000));
    symlinkSync(join(cwd, "large/answer.sh"), join(cwd, "large/link"));
    const run = "ls -A; echo once >> large/link; echo each >> small/answer.sh; cat */answer.sh";
    await inRuns(cwd, run, async (program) => {
      await program.run([]);
      expect((await program.run([])).output).toBe("large\nsmall\nonce\nonce\neach\n");
    });
    expect(readFileSync(join(cwd, "large/answer.sh"), "utf8")).toBe("");
  });

  test("a program that keeps running out of time is given up", async () => {
    await withSubmission(
      scratchFolder(),
      { run: "sleep 99", seconds: 0.05 },
      () => {},
      async ({ run }) => {
        for (let times = 0; times < 5; times++) expect((await run([])).isOutOfTime).toBe(true);
        await expect(run([])).rejects.toThrow("It had run out of time 5 times.");
      },
    );
  });

  test.each([
    [["slueth"], 'Did you mean "sleuth"?'],
    [["race", "nowhere"], "Cannot read nowhere: no such file or folder."],
    [["race", "answer.sh"], "answer.sh is not a folder."],
    [["race", "--csv", "answer.sh"], "ends in .csv"],
    [["race", ".", ".", "--gradescope", "a.json"], "takes one folder"],
    [["race", "--timeout", "0"], "from 1 to 3,600"],
  ])("%j is refused", (args, message) => {
    expect(mark(args, classOf({ ".": "" }))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
