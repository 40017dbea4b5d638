// Each fault, and each fair reading, is put into a model answer, which is then marked.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the edits are source code
import { describe, expect, test } from "vitest";
import { modelAnswer } from "../../test/support/model-answers.ts";
import { ADVENTURE } from "./adventure.ts";
import { applyChecks, GivenUp } from "./check.ts";
import { MARATHON, RACE } from "./race.ts";
import { SLEUTH } from "./sleuth.ts";

const ANSWERS = {
  race: [RACE, "race/players.ts"],
  marathon: [MARATHON, "race/marathon.ts"],
  adventure: [ADVENTURE, "adventure/main.ts"],
  sleuth: [SLEUTH, "sleuth/game.ts"],
};

async function mark(name, edits, options) {
  const [exercise, file] = ANSWERS[name];
  return applyChecks(exercise, await modelAnswer(file, edits, options));
}

const unmet = (results) => results.filter(({ status }) => status !== "met");

/** Each row is a title, its edits, and exactly the misses that it must give. */
function catches(name, rows) {
  test.each(rows)(`${name}: %s`, async (_, edits, ...misses) => {
    const found = unmet(await mark(name, edits)).filter(({ status }) => status !== "skipped");
    const like = (value) => (value instanceof RegExp ? expect.stringMatching(value) : value);
    const wanted = misses.map((miss) =>
      Object.fromEntries(
        Object.entries({ status: "not met", ...miss }).map(([key, value]) => [key, like(value)]),
      ),
    );
    expect(found).toMatchObject(wanted);
  });
}

function passes(name, rows) {
  test.each(rows)(`${name}: %s`, async (_, edits, options) => {
    expect(unmet(await mark(name, edits, options))).toEqual([]);
  });
}

describe("a right answer gets full marks", () => {
  for (const name of ["race", "marathon"]) {
    passes(name, [
      ["the model", []],
      [
        "the reds walk first, and reaching wins",
        [
          ["...blues, ...reds", "...reds, ...blues"],
          ["> distance", ">= distance"],
        ],
      ],
      [
        "a space in a name, and other words",
        [
          ["Player$", "Player $"],
          [" wins the ", " came home first in the "],
          [" turns.", " rounds!"],
        ],
      ],
      ["it is seeded by the clock", [], { seededByClock: true }],
    ]);
  }

  passes("adventure", [
    ["the model", []],
    ["no prompts", [["process.stdout.write(prompt)", ""]]],
    ["a prompt that names the room", [['ask("> ")', 'ask(here.name + ", what now? ")']]],
    ["the room is shown before every prompt", [['ask("> ")', 'ask(here + "\\n> ")']]],
    [
      "no quit, and a crash at the end of the input",
      [
        ['"quit") return', '"bye") return'],
        ["process.exit()", 'throw new Error("EOF")'],
      ],
    ],
    [
      "unknown words count, and the log has words",
      [
        ["return false", "return true"],
        ['.txt", `', '.txt", `Game 1, actions: '],
      ],
    ],
    ["a long description", [["log(here.description)", 'log("A line.\\n".repeat(20))']]],
    [
      "a new motto in each run",
      [["console.log(HELP);\n  console", "console.log(Math.random()); console"]],
    ],
    ["the bad room is in capitals", [["{roomName}", "{roomName.toUpperCase()}"]]],
    [
      "the key is tried in every room",
      [
        [
          '} else if (action === "unlock" &&',
          '} else if (action === "unlock" && console.log("You try the key.") &&',
        ],
      ],
    ],
  ]);

  passes("sleuth", [
    ["the model", []],
    [
      "only the prompt is repeated",
      [
        [
          "  while (true) {\n    for (const line of menu) console.log(line);",
          "for (const line of menu) console.log(line); while (true) {",
        ],
      ],
    ],
    [
      "a line end after a prompt, and no spaces in the hand",
      [
        ["process.stdout.write(prompt)", "console.log(prompt.trim())"],
        ['found.join(", ")', 'found.join().replaceAll(" ", "")'],
      ],
    ],
    [
      "output before the welcome",
      [['"Welcome to', '"Enter a number to choose.\\n1. Have fun\\n\\nWelcome to']],
    ],
    ["it is seeded by the clock", [], { seededByClock: true }],
  ]);
});

describe("a fault is caught and named", () => {
  const STEPS_AS_TURNS = [
    ["turns += 1;", ""],
    ["player.walk();", "player.walk(); turns++;"],
  ];
  const NO_TOP = [["high - low + 1", "high - low"]];
  const SHORT = /turns over 100 miles/;
  const LONG = /turns over 1000 miles/;

  catches("race", [
    [
      "each step is a turn",
      STEPS_AS_TURNS,
      { name: SHORT, note: /each player's step as a turn\.$/ },
    ],
    [
      "the top of each range is left out",
      NO_TOP,
      { name: SHORT, note: /that leaves out the top of each range\.$/ },
    ],
    ["both of those", [...STEPS_AS_TURNS, ...NO_TOP], { name: SHORT, note: /step as a turn/ }],
    [
      "the last turn is not counted",
      [["name, turns]", "name, turns - 1]"]],
      { name: SHORT, note: /one turn too few\.$/ },
    ],
    [
      "the distance is wrong",
      [["DISTANCE = 100", "DISTANCE = 50"]],
      { name: SHORT, note: /Check the distance/ },
    ],
    [
      "the names start at 0",
      [["{number}", "{number - 1}"]],
      { name: /players are/, actual: /Player0/ },
    ],
    [
      "the names are in small letters",
      [["Player$", "player$"]],
      { name: /players are/, status: "nearly met" },
    ],
    [
      "the last player always wins",
      [["[player.name", "[field[5].name"]],
      { name: /winner changes/ },
    ],
    ["no count is printed", [[" in ${turns} turns", ""]], { name: /prints a winner/ }],
  ]);

  catches("marathon", [
    [
      "one result",
      [['players.announce("race", players.playGame());', ""]],
      { name: /two results/, note: "It printed 1 result." },
    ],
    [
      "the import prints a third",
      [['=== "imported"', ""]],
      { name: /two results/, note: "It printed 3 results." },
    ],
    ["two short races", [["DISTANCE = 1000", "DISTANCE = 100"]], { name: /marathon comes first/ }],
    [
      "the colours' steps are swapped",
      [
        ["(4, 8)", "(1,10)"],
        ["(1, 10)", "(4, 8)"],
      ],
      { name: /Blue wins most/ },
    ],
    [
      "the top of each range is left out",
      NO_TOP,
      { name: LONG, note: /top of each range\.$/ },
      { name: SHORT },
    ],
    [
      "each step is a turn",
      STEPS_AS_TURNS,
      { name: LONG, note: /step as a turn/ },
      { name: SHORT },
    ],
  ]);

  test("marathon: Blue has Red's steps", async () => {
    const [first] = unmet(await mark("marathon", [["(4, 8)", "(1, 10)"]]));
    expect(first.name).toMatch(LONG);
    expect(first.note).toMatch(/a program that gives Blue the same steps as Red\.$/);
  });

  const WITH_KEY = ["exit", "Library", "exit", "Holodeck", "pickup"];
  catches("adventure", [
    [
      "no line for nothing to pick up",
      [["are not items", "are no items"]],
      {
        name: /nothing to pick up/,
        expected: "There are not items to pick up.",
        actual: "There are no items to pick up.",
        input: ["pickup"],
      },
    ],
    [
      "that line in small letters",
      [["There are not", "there are  not"]],
      { name: /nothing to pick up/, status: "nearly met" },
    ],
    [
      "a win anywhere",
      [['here.name !== "Bedroom"', "false"]],
      { name: /no win outside/, input: [...WITH_KEY, "unlock"] },
    ],
    [
      "8 is logged for 7",
      [["let actions = 0", "let actions = 1"]],
      { name: /writes 7/, actual: "8" },
    ],
    [
      "no log",
      [['appendFileSync("gamelog.txt", ', "String("]],
      { name: /writes 7/, actual: "no gamelog.txt" },
    ],
    [
      "a win without the key",
      [
        [
          "  const item = inventory.itemFor(action);",
          'if (action === "unlock" && here.name === "Bedroom") { hasWon = true; return; } const item = inventory.itemFor(action);',
        ],
      ],
      { name: /without the key/, input: ["exit", "Bedroom", "unlock"] },
    ],
    [
      "the victory on trying the key in the Holodeck",
      [['"Nothing here fits the key."', "item.content"]],
      { name: /not printed before/, actual: /trap door lifts/ },
    ],
    [
      "a victory of its own there",
      [["Nothing here fits the key.", "You win!"]],
      { name: /not printed before/ },
    ],
    [
      "the victory on taking the key",
      [
        [
          "inventory.add(item);",
          'inventory.add(item); if (item.name === "Key") console.log("You won in 3 actions!");',
        ],
      ],
      { name: /not printed before/, input: WITH_KEY },
    ],
    [
      "any room can be reached",
      [["!from.exits.includes(room.name)", "false"]],
      { name: /not an exit/, input: ["exit", "Holodeck"] },
    ],
    [
      "an item stays in its room",
      [["items.shift()", "items[0]"]],
      { name: /leaves its room/ },
      { name: /nothing to pick up/ },
      { name: /inventory names/ },
    ],
    ["the last item is taken first", [["items.shift()", "items.pop()"]], { name: /first item/ }],
    [
      "a room of two words is refused",
      [["rooms.get(name.toLowerCase())", 'rooms.get(name.toLowerCase().split(" ")[0])']],
      { name: /Every exit/, expected: "a move to the Guest Room" },
    ],
    [
      "looking is free",
      [["describeItems());\n      return true", "describeItems()); return false"]],
      { name: /Every action counts/, actual: "7" },
    ],
    [
      "a crash on a bad room",
      [["!(error instanceof RoomNotFoundError)", "true"]],
      { name: /does not exist/, note: /failed with/ },
      { name: /not an exit/ },
      { name: /Every action/ },
    ],
  ]);

  const FIND = "choices.find((_, index) => reply === String(index + 1))";
  catches("sleuth", [
    [
      "a repeated right guess is another card",
      [["card.equals(guess))) {", "card === guess)) {"]],
      { name: /not another card/, expected: "But you already knew that.", actual: "Good guess!" },
    ],
    [
      "it is another card, but says that it is not",
      [['knew that.");', 'knew that."); found.push(guess);']],
      { name: /not another card/, actual: "Congratulations!" },
    ],
    [
      "0 is YELLOW",
      [[FIND, `reply === "0" && choices === COLOURS ? "YELLOW" : ${FIND}`]],
      { name: /0 is refused/, actual: /cards with colour YELLOW/, input: ["1", "1", "0"] },
    ],
    [
      "a crash on 9",
      [[FIND, `reply === "9" ? choices[8].name : ${FIND}`]],
      { name: /past the end/, input: ["9"], note: /failed with: TypeError/ },
    ],
    [
      "the hand is listed as dealt",
      [["found.join(", "player.hand.join("]],
      { name: /order in which it was guessed/ },
    ],
    [
      "the refusal is misspelt",
      [["not an option,", "not a option,"]],
      {
        name: /refusal is word for word/,
        actual: "That is not a option, try again.",
        input: ["9"],
      },
    ],
    [
      "the dealer lies",
      [
        [
          "&&\n      (question.number === undefined ||",
          "&& (question.number === undefined || question.shape ||",
        ],
      ],
      { name: /truthfully/, note: /held \(\d, / },
    ],
    [
      "a menu is misspelt",
      [["Would you like to:", "Do you want to:"]],
      { name: /menus and prompts/, actual: "Do you want to:", input: [] },
    ],
    [
      "a prompt has no space",
      [["(inclusive): ", "(inclusive):"]],
      { name: /menus and prompts/, status: "nearly met" },
    ],
    [
      "a blank line",
      [['"Good guess!"', '"Good guess!\\n"']],
      { name: /Guesses are answered/, status: "nearly met" },
    ],
    [
      "right guesses count as wrong",
      [["found.push(guess);", "found.push(guess); wrongGuesses++;"]],
      { name: /are counted/ },
    ],
    [
      "a refusal counts",
      [
        ["    if (choice !== undefined)", "if (choice === undefined) ask.slips = 1; else"],
        ["${questions}", "${questions + (ask.slips ?? 0)}"],
      ],
      { name: /nothing is counted/ },
    ],
    [
      "a bad reply is passed over in silence",
      [['console.log("That is not an option, try again.");', ""]],
      { name: /0 is refused/, actual: "(nothing)", input: ["0"] },
      { name: /past the end/ },
      { name: /A word/ },
    ],
    [
      "the question menu takes 7",
      [[FIND, `reply === "7" ? choices[5] : ${FIND}`]],
      { name: /past the end/, input: ["1", "7"] },
    ],
    [
      "a line is added at the end",
      [['${found.join(", ")}`', '${found.join(", ")}\\nBye!`']],
      { name: /congratulations/, actual: "Bye!" },
    ],
    ["the hand never changes", [["Math.random()", "0"]], { name: /new hand/ }],
    [
      "it holds two cards",
      [["hand.length < HAND_SIZE", "hand.length < 2"]],
      { name: /three different cards/, actual: /^only 2/ },
    ],
  ]);
});

test.each([
  ["race", 55],
  ["marathon", 55],
  ["adventure", 45],
  ["sleuth", 15],
])("the model answer to %s is marked in at most %i runs", async (name, most) => {
  const [checks, file] = ANSWERS[name];
  const program = await modelAnswer(file);
  await applyChecks(checks, program);
  expect(program.runs).toBeLessThanOrEqual(most);
});

test("a check is skipped if one that it needs is not met, or the program has been given up", async () => {
  const miss = { expected: "a", actual: "b", input: [] };
  const near = { id: "near", name: "near", test: async () => ({ ...miss, nearly: true }) };
  const wrong = { id: "wrong", name: "wrong", needs: ["near"], test: async () => miss };
  const next = { id: "next", name: "next", needs: ["wrong"], test: async () => {} };
  const last = { name: "last", needs: ["near", "next"], test: async () => {} };
  const hung = { name: "hung", test: () => Promise.reject(new GivenUp("Too slow.")) };
  const results = await applyChecks([near, wrong, next, last, hung], {});
  expect(results.map(({ status, note }) => [status, note])).toEqual([
    ["nearly met", undefined],
    ["not met", undefined],
    ["skipped", 'First meet "wrong".'],
    ["skipped", 'First meet "wrong".'],
    ["skipped", "Too slow."],
  ]);
});
