// The house through a pipe: every exact line, what counts, and the log.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parlour, ROOT, scratchFolder } from "./support/parlour.ts";

const WIN = [
  ...["exit", "Library", "go holodeck", "pickup", "leave", "library"],
  ...["exit study", "exit bedroom", "unlock"],
];
const house = (input, args = [], options = {}) =>
  parlour(["adventure", ...args], { input, ...options });
const logIn = (folder, file = "gamelog.txt") => readFileSync(join(folder, file), "utf8");

describe("the house's text", () => {
  test.each([
    [["exit", "ballroom"], "Invalid Room: ballroom -> Room not found"],
    [["go  Grand BALLROOM "], "Invalid Room: Grand BALLROOM -> Room not found"],
    [["exit Holodeck"], "Invalid Room: Holodeck -> Room not found"],
    [["exit", "__proto__"], "Invalid Room: __proto__ -> Room not found"],
    [["exit", "look"], "Invalid Room: look -> Room not found"],
    [["go kitchen", "look around"], "You find some items around you: Fork, Pizza Cutter."],
    [["go kitchen", "grab", "LookAround"], "You find some items around you: Pizza Cutter."],
    [["go bedroom", "look"], "You find some items around you: Picture."],
    [["look"], "There is nothing here to pick up."],
    [["pickup"], "There are not items to pick up."],
    [["go bedroom", "pick up", "take"], "There are not items to pick up."],
    [["read"], "I don't have anything to read."],
    [["go library", "read book"], "I don't have anything to read."],
    [["play"], "I don't have anything to play."],
    [["inspect"], "I don't have anything to inspect."],
    [["go bedroom", "unlock trap door"], "I don't have anything to unlock."],
    [["library", "holodeck", "take", "unlock"], "Nothing here fits the key."],
  ])("%j prints %j alone on a line", (input, line) => {
    expect(house(input).lines).toContain(line);
    expect(house(input, ["--echo"]).lines).toContain(line);
  });

  test("a tour, as it is played", async () => {
    const tour = [
      ...["help", "exit", "kitchen", "look around", "pickup", "inspect fork", "guest room", "take"],
      ...["play", "kitchen. study. library", "read book", "take it", "read", "inventory", "map"],
      ...[
        "trophy room. bedroom",
        "exit trap door",
        "take picture",
        "inspect",
        "constructor",
        "quit",
      ],
    ];
    await expect(house(tour, ["--echo"]).stdout).toMatchFileSnapshot("fixtures/house-tour.txt");
  });

  test("at 'Where to?', a blank line cancels, and help and quit work", () => {
    const { stdout } = house(["exit", "", "exit", "help", "kitchen", "exit", "quit", "study"]);
    expect(stdout).toMatch(/Never mind\.[\s\S]*Actions[\s\S]*\nKitchen\n[\s\S]*Goodbye\.\n\n$/);
  });
});

describe("the count and the log", () => {
  test("the shortest win logs 7, a second win adds a line, and a win ends the run", () => {
    const { cwd, lines, status, stdout } = house([...WIN, "help"]);
    expect([status, logIn(cwd)]).toEqual([0, "7\n"]);
    expect(lines).toContain("You won in 7 actions.");
    expect(stdout).not.toContain("Actions, which count");
    house(["look", "inventory", "exit", "moon", "read", "take", ...WIN], [], { cwd });
    expect(logIn(cwd)).toBe("7\n12\n");
  });

  test("blank lines, unknown words and commands about the game do not count", () => {
    const free = ["", "xyzzy", "help", "map", "hint", "save", "saves", "exit", "", "look", "undo"];
    expect(logIn(house([...free, ...WIN]).cwd)).toBe("7\n");
  });

  test("a byte-order mark, CRLF and a missing last line end change nothing", () => {
    expect(house(`\ufeff${WIN.join("\r\n")}`).stdout).toBe(house(WIN).stdout);
  });

  test("the count stands alone even if the log's last line was left open", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "scores"), "9");
    house(WIN, ["--log", "scores"], { cwd });
    expect([readdirSync(cwd), logIn(cwd, "scores")]).toEqual([["scores"], "9\n7\n"]);
  });

  test("another world logs only when asked", () => {
    const cwd = scratchFolder();
    const world = "title: T\nstart: A\nrooms:\n  A: {description: A., actions: {nap: {win: Zz.}}}";
    writeFileSync(join(cwd, "nap.yaml"), world);
    house(["nap"], ["nap.yaml"], { cwd });
    expect(readdirSync(cwd)).toEqual(["nap.yaml"]);
    house(["nap"], ["nap.yaml", "--log", "naps"], { cwd });
    expect(logIn(cwd, "naps")).toBe("1\n");
  });

  test("if the log cannot be written, the win is still shown, and why", () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "gamelog.txt"));
    const { lines, stderr, status } = house(WIN, [], { cwd });
    expect(lines).toContain("You won in 7 actions.");
    expect([status, stderr]).toEqual([1, "Cannot write gamelog.txt: it is a folder.\n"]);
  });
});

test("the end of input ends a game quietly, even at a question, and keeps nothing", () => {
  const { status, stderr, cwd } = house(["look", "exit"]);
  expect([status, stderr, readdirSync(cwd)]).toEqual([0, "", []]);
});

test("an unreadable world is refused with its cause", () => {
  const { status, stderr } = house([], ["missing.yaml"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/missing\.yaml.*no such file/);
});

test("--list names the shipped worlds", () => {
  expect(house([], ["--list"]).stdout).toMatch(/^house: The House, 7 rooms\n[\s\S]*\ncloak: /);
  expect(JSON.parse(house([], ["--list", "--json"]).stdout)[0]).toMatchObject({
    name: "house",
    rooms: 7,
  });
});

test("after `warnings on`, a move that loses the game is told", () => {
  const world = join(ROOT, "test/fixtures/worlds/eaten-bribe.yaml");
  const { stdout } = parlour(["adventure", world], {
    input: ["warnings on", "take fish", "eat fish"],
  });
  expect(stdout).toContain("Delicious.\nThis game can no longer be won.");
});
