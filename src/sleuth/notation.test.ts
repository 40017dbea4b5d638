import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../common/input-error.ts";
import { DECK } from "./card.ts";
import { formatClue, parseClues, parseHand, parseMove } from "./notation.ts";
import { checkMove, moveAbout } from "./question.ts";

test.each([
  "1 red hexagon, 2 blue rhombus, 3 green circle",
  " Hexagon RED 1 ,rhombi two blue;3green  circles,",
  "(1, RED, HEXAGON), (2, BLUE, RHOMBUS), (3, GREEN, CIRCLE)",
  "(1,red,hexagon) (2,blue,rhombus)(3,green,circle)",
  "one red hexagon, two blue rhombuses and three green circles.",
  "1 red hexagon\r\n2 blue rhombus, and 3 green circle\r\n",
  "1 red hexagon 2 blue rhombus 3 green circle",
  "“1-red-hexagon, 2_blue_rhombus & the 3 green circle”",
])("the hand %j is read", (text) => {
  expect(parseHand(text).join()).toBe("(1, RED, HEXAGON),(2, BLUE, RHOMBUS),(3, GREEN, CIRCLE)");
});

test.each([
  "red=1, 3 circle=0, 2 red hexagon=0",
  "REDS = 1 ,circles 3s=0;hexagon 2 Red=no,",
  "color red: one, shape CIRCLE and number 3 = none, (2, RED, HEXAGON)=0",
  "red = 1 circle 3=0 and 2 red hexagon=false",
  "red=1 card. 3+circle=0 cards. 2-red-hexagon=wrong.",
  "‘red＝１，3\u00a0circle=0, 2 red hexagon=0’",
])("the clues %j are read", (text) => {
  expect(parseClues(text)).toEqual([
    { ask: { colour: "RED" }, answer: 1 },
    { ask: { shape: "CIRCLE", number: 3 }, answer: 0 },
    { guess: { colour: "RED", shape: "HEXAGON", number: 2 }, answer: 0 },
  ]);
});

test.each([
  ["red", 'needs "="'],
  ["red=", "count from 0 to 3"],
  ["red=4", "count from 0 to 3"],
  ["red=yes", "count from 0 to 3"],
  ["=1", "names no colour"],
  ["red blue=1", "two colours"],
  ["red=1blue=0", "comma missing"],
  ["red=1 2", '"2". It needs "="'],
  ["red=-1", "count from 0 to 3"],
  ["red=1.5", "count from 0 to 3"],
  ["5=1", "from 1 to 4"],
  ["gren=1", 'Did you mean "green"?'],
  ["constructor=1", "The colours are"],
  ["1 red circle=2", "1 if it was right"],
])("the clue %j is refused", (text, cause) => {
  expect(() => parseClues(text)).toThrow(cause);
});

test("a card says what it lacks", () => {
  expect(() => parseHand("red circle, 1 red circle, 2 red circle")).toThrow("has no number");
});

test("every clue is read back from its text", () => {
  for (const { colour, shape, number } of DECK) {
    const subjects = [{ colour }, { number }, { shape, number }, { colour, shape, number }];
    const clues = subjects.map((subject) => ({ ...moveAbout(subject), answer: 1 }));
    expect(parseClues(clues.map(formatClue).join(", "))).toEqual(clues);
  }
});

test("a clue means the same in any order, case and spacing", () => {
  const gap = fc.constantFrom("", " ", "  ", "\t");
  const typed = fc.constantFrom(...DECK).chain((card) =>
    fc.record({
      entries: fc.shuffledSubarray(Object.entries(card), { minLength: 1 }),
      shout: fc.boolean(),
      answer: fc.nat(1),
      gaps: fc.tuple(gap, gap, gap),
      end: fc.constantFrom(",", ";", "\r\n", " ", ", and "),
    }),
  );
  const textOf = ({ entries, shout, answer, gaps, end }) => {
    const words = entries.map(([, value]) => value).join(` ${gaps[0]}`);
    return `${shout ? words : words.toLowerCase()}${gaps[1]}=${gaps[2]}${answer}${end}`;
  };
  fc.assert(
    fc.property(fc.array(typed), (clues) => {
      expect(parseClues(clues.map(textOf).join("").replace(/and $/, ""))).toEqual(
        clues.map(({ entries, answer }) => ({ ...moveAbout(Object.fromEntries(entries)), answer })),
      );
    }),
    { numRuns: 500 },
  );
});

test("any text is read or refused in plain words", () => {
  const piece = fc.constantFrom(..."red circle 1 4 0 s = , ( ) and __proto__ \n".split(" "), " ");
  const text = fc.array(fc.oneof(piece, piece, fc.string({ unit: "binary", maxLength: 3 })));
  fc.assert(
    fc.property(text, fc.constantFrom(parseClues, parseHand), (pieces, parse) => {
      try {
        return Array.isArray(parse(pieces.join("")));
      } catch (error) {
        return error instanceof InputError && !/\p{Cc}/u.test(error.message);
      }
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ["red", { colour: "RED" }],
  [" 2 ", { number: 2 }],
  ["Circle BLUE", { colour: "BLUE", shape: "CIRCLE" }],
  ["How many cards are blue circles?", { colour: "BLUE", shape: "CIRCLE" }],
  ["Ask how many cards have colour RED and number 3.", { colour: "RED", number: 3 }],
  ["number: two", { number: 2 }],
  ["hexagon, 2, red", { colour: "RED", shape: "HEXAGON", number: 2 }],
  ["Guess (2, RED, HEXAGON).", { colour: "RED", shape: "HEXAGON", number: 2 }],
  ["is it two red hexagons?", { colour: "RED", shape: "HEXAGON", number: 2 }],
])("the move %j is read", (text, subject) => {
  expect(parseMove(text)).toEqual(moveAbout(subject));
});

test.each([
  ["red blue", "two colours"],
  ["1 2", "two numbers"],
  ["5", "from 1 to 4"],
  ["-1", '"-"'],
  ["gren", 'Did you mean "green"?'],
  ["not red", '"not"'],
  ["guess red circle", "has no number"],
  ["red=1", "Leave out the count"],
  ["ask red: 1", "Leave out the count"],
  ["how many?", "Name a colour"],
])("the move %j is refused", (text, cause) => {
  expect(() => parseMove(text)).toThrow(cause);
});

test("a move means the same in any order, case and spacing", () => {
  const entries = fc
    .constantFrom(...DECK)
    .chain((card) => fc.shuffledSubarray(Object.entries(card), { minLength: 1 }));
  const typed = entries.chain((chosen) =>
    fc.tuple(
      fc.constant(chosen),
      fc
        .constantFrom(" ", "  ", "\t", ", ", "\u00a0")
        .chain((gap) => fc.mixedCase(fc.constant(chosen.map(([, value]) => value).join(gap)))),
    ),
  );
  fc.assert(
    fc.property(typed, ([chosen, text]) => {
      expect(parseMove(text)).toEqual(moveAbout(Object.fromEntries(chosen)));
    }),
    { numRuns: 500 },
  );
});

test("any line is a move that the rules allow, or is refused in one short, plain line", () => {
  const words = "red Circle two 1 4 0 s = : ? , ( ) - . guess ask a number __proto__ \u001b";
  const piece = fc.constantFrom(...words.split(" "), " ", " ", " ");
  const line = fc.array(fc.oneof(piece, piece, piece, fc.string({ unit: "binary", maxLength: 3 })));
  fc.assert(
    fc.property(line, (pieces) => {
      let move: unknown;
      try {
        move = parseMove(pieces.join(""));
      } catch (error) {
        return error instanceof InputError && /^\P{Cc}{1,300}$/u.test(error.message);
      }
      checkMove(move);
    }),
    { numRuns: 5000 },
  );
});

test("number=2 is a question, and no count", () => {
  expect(parseMove("number=2")).toEqual({ ask: { number: 2 } });
});
