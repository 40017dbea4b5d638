// The checks of Sleuth. Most play some games, and say which lines must be the same as ours.
import { seededRandom } from "../common/random.ts";
import { DECK, HAND_SIZE, VALUES } from "../sleuth/card.ts";
import { QUESTION_KINDS } from "../sleuth/messages.ts";
import { all, type Check, NOTHING, shared, type Test, worst } from "./check.ts";
import { type Difference, type Move, playGame } from "./sleuth-dialogue.ts";

const CHOICES = ["1", "2", "3", "4"];
const PAIRS = CHOICES.flatMap((first) => CHOICES.map((second) => [first, second]));
const QUESTIONS: Move[] = QUESTION_KINDS.flatMap((kind, at) =>
  (kind.length === 1 ? CHOICES : PAIRS).map((values) => ({
    input: ["1", `${at + 1}`, values].flat(),
  })),
);
const GUESSES: Move[] = DECK.map((card) => {
  const [colour, shape] = [VALUES.colour.indexOf(card.colour), VALUES.shape.indexOf(card.shape)];
  return { input: [2, colour + 1, shape + 1, card.number].map(String), card };
});
/** All 60 questions, and then every card, so that the game comes to an end. */
const IN_ORDER = [...QUESTIONS, ...GUESSES];

function shuffled(seed: number): Move[] {
  const random = seededRandom(`${seed}`);
  const keyed = IN_ORDER.map((move) => ({ move, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ move }) => move);
}

/** Stands for the first number that a menu does not have. */
const NEXT_NUMBER = "next";

/** Each move has one bad reply, at each of its menus in turn. */
function withBad(reply: string): Move[] {
  return IN_ORDER.map((move, turn) => {
    const at = turn % move.input.length;
    const options = (move.card ? [2, 4] : [2, 6])[at] ?? 4;
    const bad = reply === NEXT_NUMBER ? `${options + 1}` : reply;
    return { ...move, input: move.input.toSpliced(at, 0, bad) };
  });
}

/** A hand that is listed as dealt looks right in one game in six, so there are several. */
const GAMES = [IN_ORDER, ...[1, 2, 3, 4, 5, 6, 7].map(shuffled)];
const REPEATS = [shuffled(8).flatMap((move) => [move, move])];
const TOO_LARGE = [withBad("9"), withBad(NEXT_NUMBER)];

const game = shared(playGame);

function noDifference(games: Move[][], counts: (difference: Difference) => boolean): Test {
  return async (program) => {
    const played = await Promise.all(games.map((moves) => game(program, moves)));
    return worst(played.flatMap(({ differences }) => differences).filter(counts));
  };
}

/** Wherever our line matches `lines`, the program's is the same. */
const sameLines = (games: Move[][], lines: RegExp) =>
  noDifference(games, ({ expected, isOffCourse }) => !isOffCourse && lines.test(expected));

/** The program goes to the same menus as ours, and ends when ours does. */
const sameCourse = (games: Move[][]) => noDifference(games, ({ isOffCourse }) => isOffCourse);

function endsWell(moves: Move[]): Test {
  return async (program) => {
    const { held, typed: input, failure } = await game(program, moves);
    const actual = `only ${held.length}: ${held.join(", ") || NOTHING}`;
    if (held.length < HAND_SIZE)
      return { expected: "3 right guesses", actual, input, note: failure };
    return failure ? { expected: "an end with no error", actual: failure, input } : undefined;
  };
}

const dealsAfresh: Test = async (program) => {
  const hand = (await game(program, IN_ORDER)).held.join(", ");
  // Two right deals agree once in 41,664, and always if they are seeded by the same second.
  for (let tries = 0; tries < 3; tries++) {
    if (tries > 0) await program.nextSecond();
    if ((await playGame(program, IN_ORDER)).held.join(", ") !== hand) return undefined;
  }
  const note = "Does the random generator get a new seed in each run?";
  return { expected: "different hands", actual: `${hand} every time`, note };
};

export const SLEUTH: Check[] = [
  {
    id: "menus",
    name: "Each choice leads to the right menu",
    test: noDifference([IN_ORDER], (at) => at.isOffCourse && !/the card/.test(at.screen.join())),
  },
  { name: "It starts with the welcome", needs: ["menus"], test: sameLines([IN_ORDER], /^Welcome/) },
  {
    name: "The menus and prompts are word for word",
    needs: ["menus"],
    test: sameLines([IN_ORDER], /^(Would|Which|Enter|\d)|options are/),
  },
  {
    id: "guesses",
    name: "Guesses are answered word for word",
    needs: ["menus"],
    test: sameLines(GAMES, /the card|Good guess/),
  },
  {
    id: "end",
    name: "The game ends when three different cards have been found",
    needs: ["menus"],
    test: all([...GAMES.map(endsWell), sameCourse(GAMES)]),
  },
  {
    id: "answers",
    name: "Questions are answered truthfully, word for word",
    needs: ["end"],
    test: sameLines(GAMES, /has \d cards/),
  },
  {
    name: "The last guess is followed by the congratulations",
    needs: ["end"],
    test: sameLines([IN_ORDER], /^Congratulations|nothing/),
  },
  {
    id: "counts",
    name: "The questions and incorrect guesses are counted",
    needs: ["end"],
    test: sameLines(GAMES, /^It took/),
  },
  {
    name: "The hand is listed in the order in which it was guessed",
    needs: ["end"],
    test: sameLines(GAMES, /hand was/),
  },
  {
    id: "repeats",
    name: "A repeated right guess is not another card",
    needs: ["guesses", "end"],
    test: all([sameLines(REPEATS, /has the card|already knew/), sameCourse(REPEATS)]),
    lenient: true,
  },
  {
    name: "Repeats are counted, except those of a right guess",
    needs: ["counts", "repeats"],
    test: sameLines(REPEATS, /^It took/),
    lenient: true,
  },
  { name: "0 is refused", needs: ["end"], test: sameCourse([withBad("0")]) },
  {
    id: "refusal",
    name: "A number past the end of a menu is refused",
    needs: ["end"],
    test: sameCourse(TOO_LARGE),
  },
  {
    name: "A word or an empty line is refused",
    needs: ["end"],
    test: sameCourse([withBad("x"), withBad("")]),
  },
  {
    name: "The refusal is word for word",
    needs: ["refusal"],
    test: sameLines(TOO_LARGE, /not an option/),
  },
  {
    name: "After a refusal, earlier choices stand and nothing is counted",
    needs: ["refusal", "answers", "guesses", "counts"],
    test: sameLines(TOO_LARGE, /^The player |^It took/),
    lenient: true,
  },
  { name: "Each game has a new hand", needs: ["end"], test: dealsAfresh },
];
