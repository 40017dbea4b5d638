// The authors' commands, run as an author would run them.
import { linkSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { STARTER_WORLD } from "../src/adventure/load/starter.ts";
import { parlour, ROOT, scratchFolder } from "./support/parlour.ts";

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}

test("parlour world lists its tools", () => {
  const { stdout, stderr } = parlour(["world"]);
  expect(stdout + stderr).toMatch(/new .*<file>.*map .*schema/s);
});

describe("world new", () => {
  test("writes a world that can be won", () => {
    const { status, cwd } = parlour(["world", "new", "mine.yaml"]);
    expect(status).toBe(0);
    const input = ["open chest", "take lamp", "turn on lamp", "east", "take key", "west", "north"];
    const { stdout, stderr } = parlour(["adventure", "mine.yaml"], { cwd, input });
    expect(stdout).toContain("You won in 9 actions.");
    expect(stderr).toBe("");
  });

  test.each([
    ["my world.yaml", '"my world.yaml"'],
    ["$1 isn't much.yaml", `'$1 isn'\\''t much.yaml'`],
  ])("quotes %s for the shell", (name, argument) => {
    expect(parlour(["world", "new", name]).lines).toContain(`  parlour adventure ${argument}`);
  });

  test("--from copies a shipped world, comments and all", () => {
    const { cwd } = parlour(["world", "new", "mine.yaml", "--from", "House"]);
    const house = readFileSync(join(ROOT, "worlds/house.yaml"), "utf8");
    expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toBe(house);
    const { status, stderr } = parlour(["world", "new", "mine.yaml", "--from", "huose"]);
    expect([status, stderr]).toEqual([
      2,
      'There is no shipped world called "huose". Did you mean "house"?\n',
    ]);
  });

  test("never overwrites", () => {
    const cwd = folderWith({ "mine.yaml": "precious" });
    const { status, stderr } = parlour(["world", "new", "mine.yaml"], { cwd });
    expect([status, stderr]).toEqual([1, "Cannot write mine.yaml: it already exists.\n"]);
    expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toBe("precious");
  });
});

test("the shipped schema is current (parlour world schema, then npm run format)", () => {
  const shipped = readFileSync(join(ROOT, "worlds/world.schema.json"), "utf8");
  expect(JSON.parse(parlour(["world", "schema"]).stdout)).toEqual(JSON.parse(shipped));
});

describe("world map", () => {
  test("writes with --out what it prints without", () => {
    const { stdout, cwd } = parlour(["world", "map", "house"]);
    expect(stdout).toMatch(/^<svg .*>Holodeck<.*<\/svg>\n$/s);
    expect(parlour(["world", "map", "house", "--out", "m.svg"], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, "m.svg"), "utf8")).toBe(stdout);
  });

  test.each(["mine.svg", "./mine.svg", "soft.svg", "hard.svg"])("will not write over %s", (out) => {
    const cwd = folderWith({ "mine.svg": STARTER_WORLD });
    symlinkSync("mine.svg", join(cwd, "soft.svg"));
    linkSync(join(cwd, "mine.svg"), join(cwd, "hard.svg"));
    const { status, stderr } = parlour(["world", "map", "mine.svg", "--out", out], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("would overwrite")]);
    expect(readFileSync(join(cwd, out), "utf8")).toBe(STARTER_WORLD);
  });

  test("says why it cannot write", () => {
    const { status, stderr } = parlour(["world", "map", "house", "--out", "no/m.svg"]);
    expect([status, stderr]).toEqual([1, "Cannot write no/m.svg: no such file or folder.\n"]);
  });
});

test.each([
  ["world map house --out", "map.png", ".svg"],
  ["world map house --out", "mine.yaml.txt", ".svg"],
  ["world export house --out", "game", ".html"],
  ["web --out", "mine.json", ".html"],
  ["race odds --svg", "mine.yaml", ".svg"],
])("%s %s is refused, and the file is kept", (line, out, ending) => {
  const cwd = folderWith({ [out]: "precious" });
  const { status, stdout, stderr } = parlour([...line.split(" "), out], { cwd });
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(`ends in ${ending}`)]);
  expect(readFileSync(join(cwd, out), "utf8")).toBe("precious");
});

describe("opening a world", () => {
  const map = (name, files = {}) => parlour(["world", "map", name], { cwd: folderWith(files) });

  test.each([
    ["claok", {}, 'Did you mean "cloak"?'],
    ["mine", { "mine.yaml": "" }, 'Did you mean "mine.yaml"?'],
    ["mine.yaml", { "mine.yaml.txt": "" }, 'Did you mean "mine.yaml.txt"?'],
    ["mine.yaml", { "mine.rtf": "" }, 'Did you mean "mine.rtf"?'],
    ["mine.yaml", { "mine.yml": "" }, 'Did you mean "mine.yml"?'],
    ["zzz", {}, "Parlour comes with house"],
    ["gone.yaml", {}, "Cannot read gone.yaml: no such file"],
    ["a.yaml", { "a.yaml": Buffer.from("title: Café", "latin1") }, "not UTF-8"],
    ["a.yaml", { "a.yaml": Buffer.from(`\ufeff${STARTER_WORLD}`, "utf16le") }, "not UTF-8"],
    ["a.yaml", { "a.yaml": "#".repeat(10_000_001) }, "the limit is 10 MB"],
  ])("refuses %s (%#)", (name, files, cause) => {
    expect(map(name, files)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test("a file wins over a shipped world, but a folder does not", () => {
    expect(map("house", { house: STARTER_WORLD }).stdout).toContain("The Walled Garden");
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "house"));
    expect(parlour(["world", "map", "house"], { cwd }).stdout).toContain("The House");
  });

  test("warnings go to stderr and stop nothing", () => {
    const { status, stderr } = map("a.yaml", {
      "a.yaml": STARTER_WORLD.replace("once: true", "if: { flag: shiny }\n          set: shiney"),
    });
    expect(status).toBe(0);
    expect(stderr).toMatch(/^a.yaml:\d+:\d+: warning: .* never set. Did you mean "shiney"\?\n$/);
  });
});
