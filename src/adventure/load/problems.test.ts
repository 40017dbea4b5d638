// What a faulty file is told. In each case a ^ marks the place that must be reported.
import { expect, test } from "vitest";
import { expectOnly } from "../../../test/support/problems.ts";
import { InputError } from "../../common/input-error.ts";
import { loadWorld, readWorld } from "./load.ts";

const HALL = "title: T\nstart: Hall\nrooms:\n  Hall:\n    description: Bare.\n";
const ITEMS = "items:\n  Lamp: { description: d }\n  Door: { description: d, fixed: true }\n";
const top = (lines) => `${HALL}${ITEMS}${lines}\n`;
const room = (lines) => `${HALL}    ${lines}\n${ITEMS}`;
const item = (actions) => top(`  Key: { description: d, actions: ${actions} }`);

test.each([
  ["^", "This is not a world"],
  ["^title: T\nstart: Hall", 'A world needs "rooms"'],
  [HALL.replace("rooms", "^room"), 'Did you mean "rooms"?'],
  [HALL.replace("description", "^descripton"), 'Did you mean "description"?'],
  [`${HALL}  Yard:^`, "Indent them"],
  [`${HALL}  ^HALL: { description: d }`, 'same name as "Hall" on line 4'],
  [`${HALL}  ^Here: { description: d }`, "cannot be called"],
  [`${HALL}  ^${"x".repeat(101)}: { description: d }`, "100 characters"],
  [`${HALL}  ^"a\\nb": { description: d }`, "one line"],
  [`${HALL}  ^"a\\e": { description: d }`, "control character"],
  [`${HALL}    items: [Lamp]\nitems: ^[Lamp]`, "each under its name"],
  [top("^title: U"), "already given on line 1"],
  [
    top("verbs:\n  pry: [force]\n  ^Cellar:\n    description: d\n    exits: Hall"),
    '"Cellar" is under "verbs". A room belongs under "rooms" (line 3). Move it there.',
  ],
  [top("verbs:\n  ^Cup: { description: d }"), 'and an item under "items" (line 6)'],
  [top("  ^Cellar: { description: d, exits: Hall }"), 'A room belongs under "rooms"'],
  [item("{ <<: ^rub }"), 'as in "<<: *name"'],
  [top("carry: ^-1"), "a whole number from 0"],
  [top("autolook: ^maybe"), "true or false"],
  [top("inventory: ^Door"), "is fixed"],
  [top("format: ^3\nspells: [\n"), "upgrade"],
  [room("exits: [^Hlal]"), 'Did you mean "Hall"?'],
  [room("exits: ^{ else: No. }"), 'needs "to" or "way"'],
  [room("exits: { ^north: Hall }"), "- way: north"],
  [room("items: [^Lump]"), 'Did you mean "Lamp"?'],
  [room("items: ^Lamp, Door"), "square brackets"],
  [room("items: [Lamp, ^lamp]"), "already placed on line 6"],
  [room("dark: { in: { Lamp: ^here } }"), '"in" needs a room'],
  [room("dark: { atLeast: { ^noise: 1 } }"), 'no counter called "noise"'],
  [room("enter: { ^go: Hall }"), "cannot send the player on"],
  [room("enter: { ^about: x }"), 'only under "actions"'],
  [room("interrupt: { ^with: Lamp }"), "an item's own verbs"],
  [room("enter: { win: a, ^lose: b }"), 'both "win" and "lose"'],
  [room("enter: { move: { Door: ^inventory } }"), "is fixed"],
  [room("enter: { move: { Lamp: ^nowere } }"), 'Did you mean "nowhere"?'],
  [
    room("enter: { move: { Lamp: ^pocket } }"),
    'a room, a container, "here", "inventory" or "nowhere"',
  ],
  [room("actions: { jump: { ^with: Lamp } }"), "an item's own verbs"],
  [room("actions: { ^take: No. }"), "Only an item"],
  [item("{ rub: { with: Lamp, ^about: x } }"), 'both "with" and "about"'],
  [item("{ drop: { ^with: Lamp } }"), "not in take, drop or examine"],
  [item("{ ^grab: No. }"), 'write "take"'],
  [item("{ ^Look: No. }"), "own commands"],
  [`${item("{ pry: a, ^force: b }")}verbs: { pry: force }`, 'means the same as "pry"'],
  [top("verbs: { pry: [^x] }"), "cannot be a synonym"],
  [top("verbs: { pry: [force], push: [^force] }"), 'means "pry"'],
  [top("verbs: { pry: [^push], push: [] }"), "a verb of its own"],
  [top("intro: ^Note: cold"), "A colon and a space"],
  [top('intro: ^"Hello\ncarry: 1'), "never closed"],
  [top("inventory: ^[Lamp"), "never closed"],
  [top("intro: ^*Crash*"), "double quotes"],
  [top("intro: ^[sigh]"), "as a list"],
  [top("^---\na: b"), "one world"],
  [top("---\n^---\na: b"), "one world"],
  [top("---\n# nothing\n...\n---\n^---\na: b"), "one world"],
  [top("carry: !!int ^two"), "a whole number"],
  [top("intro: ^!!binary aGk="), "Remove it"],
  [`${HALL}^\titems: []`, "tab"],
  [`${HALL}  A:\n^\tdescription: d\n    items: []\n  B:\n    description: d`, "tab"],
  [`${HALL}^\u00a0\u00a0items: []`, "no-break"],
  [`^title:\u00a0T\nstart: Hall`, "no-break"],
  [`${HALL}    exits:\n      - Hall\n^\t  - Hall`, "tab"],
  [`${HALL}^\`\`\``, "Markdown"],
  ['{ ^"title": null, "start": "A", "rooms": { "A": { "description": "" } } }', "nothing after"],
  [room("enter: { say: Cold, ^dark }"), "a comma ends a text"],
  [room("items: [^!x Lamp]"), "for a tag"],
  [
    `^\`\`\`yaml\n# w.yaml\n${top("```")}`,
    "Markdown, not part of the world. Remove it. Do the same for 1 later line.",
  ],
  [`Here it is:\n\n^~~~\n${top("~~~")}\nEnjoy!`, "Markdown"],
  ["^{\\rtf1\\ansi\n\\f0\\fs24 \\cf0 title: T\\\nstart: Hall}", "Make Plain Text"],
  [
    top("").replace(/^ +/gm, "\t").replace("\t", "^\t"),
    "Use spaces. Do the same for 3 later lines.",
  ],
  [top("").replace(/^ /gm, "\u00a0").replace("\u00a0", "^\u00a0").concat("a: b: c"), "no-break"],
  [
    `${HALL}^Yard:\n    description: d\n  Shed:\n    description: d\n  Lane:\n    description: d`,
    '"Yard:" is not indented enough. Add 2 spaces, to line it up with "Hall:" on line 4.',
  ],
  [
    `${HALL}Yard:\n    description: d\n^  Shed:\n    description: d\nLane:\n    description: d`,
    'Under "Yard:" on line 6, line 7 starts in column 5, but this one in 3.',
  ],
  [`${HALL}^and cold.\n  Yard:\n    description: d\n${ITEMS}`, "carries on a text"],
  [`${HALL}  ^Yard\n    description: d\n    exits: []\n  Shed: {}`, "needs a colon"],
  [room("exits:\n      -to: ^Hall\n       way: up"), "plain hyphen"],
  [room("exits:\n      – to: ^Hall\n        way: up"), "plain hyphen"],
  [room("exits:\n      ^• to: Hall"), "plain hyphen"],
  [room("exits:\n      ^-Hall"), "plain hyphen"],
  [top("intro: ^“Note: cold”"), "Curly"],
  [top("intro: 'It'^s cold'"), "An apostrophe"],
  [room("dark: ^has: Lamp"), "one key to a line"],
  [`${HALL}    items: [Lamp]\n  ^items:\n    Lamp: {}\n    Door: {}`, 'indented under "rooms"'],
  [`${HALL}    items: [^Lamp, Door]`, 'Nothing is described under "items"'],
  [top("  Brass Key: { description: d }\ninventory: ^key"), 'Did you mean "Brass Key"?'],
  [room("exits: Yard\n    ^Yard:\n    description: d"), 'line it up with "Hall:" on line 4'],
])("error %#: %j", (marked, cause) => expectOnly("error", marked, cause));

test.each([
  [top("intro: Room ^#3 is cold"), 'stops at "Room"'],
  [top("intro: Room ^# 3 is cold"), 'stops at "Room"'],
  [top("intro: Press the ^# key"), 'stops at "Press the"'],
  [top("intro: ^#1 in the charts"), "left out"],
  [top("intro: Room  ^#3 is cold"), 'stops at "Room"'],
  [top("intro: Room\t^#3 is cold"), 'stops at "Room"'],
  [top("intro: Press the \t ^# key"), 'stops at "Press the"'],
  [top("intro: You are in room\n  ^#3, which is cold."), 'stops at "You are in room"'],
  [top("intro:\n  You are in room\n\n  ^#3, which is cold."), 'stops at "You are in room"'],
  [top("intro:\n  ^#1 in the charts"), "left out"],
  [room("enter:\n      - say: Dial\n          ^#9 now."), 'stops at "Dial"'],
  [top("intro: &c ^and so on"), '"&c"'],
  [room("enter: [Cold, ^dark]"), "never shown"],
  [room("exits: [{ to: Hall, way: up }, ^{ to: Hall, way: U }]"), "line 6 also goes"],
  [room("exits: [^way: up]"), "a dash too many"],
  [room("enter: { if: { flag: ^opne }, set: open }"), 'never set. Did you mean "open"?'],
  [top("intro: “Room ^#3”"), "Curly"],
])("warning %#: %j", (marked, cause) => expectOnly("warning", marked, cause));

test.each([
  "intro: Cold. # a remark",
  "carry: 2 # both hands",
  'intro: "Room #3" #x',
  "intro: C#",
  "intro: Cold\n#carry: 2",
  "intro: Cold\n#Remark",
  "verbs:\n  #pry: force",
  "carry: 2\t# both hands",
  "intro: Cold\n---\n---",
  "carry: !!int 2",
  "autolook: !!bool true",
  "intro: !!null",
])("%s is no cause for a warning", (line) => expect(readWorld(top(line)).problems).toEqual([]));

test("faults of structure and of reference come together, in the order of the file", () => {
  const load = () => loadWorld(`${room("exits: [Yard]\n    colour: red")}carry: lots`, "w.yaml");
  expect(load).toThrow(InputError);
  expect(load).toThrow(/^w.yaml:6:13: .*\nw.yaml:7:5: .*\nw.yaml:11:8: .*$/);
});

test("slips that leave the parser in its place are told together", () => {
  const { problems } = readWorld(`intro: Note: cold\n${HALL}    darkText: @home\n`);
  expect(problems.map(({ line }) => line)).toEqual([1, 7]);
});

test("a fence inside a text is only text", () => {
  expect(readWorld(top("intro: |\n  ```\n  ~~~")).problems).toEqual([]);
});

test.each([undefined, Buffer.from(HALL), "worlds/mine.yaml"])(
  "loadWorld(%j) says to read the file",
  (text) => {
    expect(() => loadWorld(text)).toThrow(InputError);
    expect(() => loadWorld(text)).toThrow("readFileSync");
  },
);
