// The checks of Sleuth. Each compares some part of the program's dialogue with ours.
import { memoizer } from "../common/memoizer.ts";
import { HAND_SIZE } from "../sleuth/card.ts";
import {
  type Check,
  type Exercise,
  firstMiss,
  lenient,
  type Miss,
  NOTHING,
  type Program,
  squash,
} from "./check.ts";
import {
  asksAlike,
  type Game,
  GUESSES,
  type Move,
  playGame,
  QUESTIONS,
  type Screen,
  type Step,
  shuffled,
} from "./sleuth-games.ts";

/** Every question, and then every card. */
const IN_ORDER = [...QUESTIONS, ...GUESSES];
/** A hand that is listed as dealt looks right in one game in six, so there are several. */
const GAMES = [IN_ORDER, ...[1, 2, 3, 4, 5, 6, 7].map((seed) => shuffled(IN_ORDER, seed))];
const GAMES_WITH_REPEATS = [8, 9].map((seed) =>
  shuffled(IN_ORDER, seed).flatMap((move) => [move, move]),
);

/** Each place where a choice is made: the lines before it, its options, and the rest of the move. */
const CHOICES = [
  { before: [], options: 2, after: ["1", "1", "1"] },
  { before: ["1"], options: 6, after: ["1", "1"] },
  { before: ["1", "1"], options: 4, after: ["1"] },
  { before: ["1", "2"], options: 4, after: ["1"] },
  { before: ["1", "3"], options: 4, after: ["1"] },
  { before: ["2", "2", "3"], options: 4, after: ["4"] },
];

/** A game that opens with one bad reply. It is then played to its end, where the counts are. */
const withBadReply = (replies: (options: number) => string[]): Move[][] =>
  CHOICES.flatMap(({ before, options, after }) =>
    replies(options).map((bad) => {
      const input = [...before, bad, ...after];
      const guess = GUESSES.find((move) => move.input.join() === [...before, ...after].join());
      return [{ ...guess, input }, ...GUESSES.filter((move) => move !== guess)];
    }),
  );
const ZEROS = withBadReply(() => ["0"]);
const TOO_LARGE = withBadReply((options) => ["9", `${options + 1}`]);
const NOT_NUMBERS = withBadReply(() => ["x", ""]);

interface Subject {
  program: Program;
  /** Each list of moves is played only once. */
  play(moves: Move[]): Promise<Game>;
}

/** The first line that differs. Blank lines count as spacing. */
function compare(expected: string[], actual: string[], input: string[]): Miss | undefined {
  const nearly = squash(expected.join("")) === squash(actual.join(""));
  const [lines, form] = nearly ? [actual, String] : [actual.filter(squash), squash];
  for (let at = 0; at < Math.max(expected.length, lines.length); at++) {
    const [ours = NOTHING, theirs = NOTHING] = [expected[at], lines[at]];
    if (form(ours) !== form(theirs))
      return { expected: ours, actual: theirs || "(an empty line)", input, nearly };
  }
  return undefined;
}

const whole = ({ reply, menu }: Screen) => [...reply, ...menu];
const says = (pattern: RegExp) => (step: Step) => pattern.test(step.expected.reply.join("\n"));
const isRefusal = says(/not an option/);
const isEnd = says(/Congratulations/);

const sameReply = ({ expected, actual, input }: Step) =>
  compare(expected.reply, actual.reply, input);
/** A miss if the program has gone on to another menu than ours, or has ended. */
const sameCourse = ({ expected, actual, input }: Step) =>
  asksAlike(expected, actual) ? undefined : compare(whole(expected), whole(actual), input);

/** Compares only the closing line that matches `pattern`. */
const sameClosing = (pattern: RegExp) => (step: Step) => {
  const line = ({ reply }: Screen) => reply.filter((each) => pattern.test(each));
  return compare(line(step.expected), line(step.actual), step.input);
};

/** The counts depend on every move, so the shortest input is all that was typed. */
function sameCounts(step: Step): Miss | undefined {
  const miss = sameClosing(/took|incorrect/i)(step);
  return miss && { ...miss, input: step.typed() };
}

/** A test that plays these games, and looks at each step that `applies`. */
const inGames =
  (games: Move[][], applies: (step: Step) => boolean, test: (step: Step) => Miss | undefined) =>
  ({ play }: Subject) =>
    firstMiss(games, async (moves) => {
      const { steps, held, failure } = await play(moves);
      return firstMiss(steps.filter(applies), (step) => {
        const miss = test(step);
        if (!miss) return undefined;
        const dependsOnHand = held.length > 0 && says(/The player/)(step);
        const hand = dependsOnHand
          ? `In that game it said that it held ${held.join(", ")}.`
          : undefined;
        return { ...miss, note: (step.actual.asks === "nothing" && failure) || hand };
      });
    });

const followsMenus: Check<Subject> = {
  name: "Each choice leads to the right menu",
  test: inGames([IN_ORDER], (step) => !says(/the card/)(step), sameCourse),
};

const ends: Check<Subject> = {
  name: "The game ends when three different cards have been found",
  needs: [followsMenus],
  test: ({ play }) =>
    firstMiss(GAMES, async (moves) => {
      const { steps, held, failure } = await play(moves);
      const last = steps.at(-1);
      if (!last) return undefined;
      if (held.length < HAND_SIZE) {
        const actual = `only ${held.length}: ${held.join(", ") || NOTHING}`;
        return { expected: "3 right guesses", actual, input: last.typed(), note: failure };
      }
      return failure
        ? { expected: "an end with no error", actual: failure, input: last.input }
        : sameCourse(last);
    }),
};

const guesses: Check<Subject> = {
  name: "Guesses are answered word for word",
  needs: [followsMenus],
  test: inGames(GAMES.slice(0, 2), (step) => says(/the card/)(step) && !isEnd(step), sameReply),
};

const answers: Check<Subject> = {
  name: "Questions are answered truthfully, word for word",
  needs: [ends],
  test: inGames(GAMES, says(/cards with/), sameReply),
};

const repeats: Check<Subject> = {
  name: "A repeated right guess is not another card",
  needs: [guesses, ends],
  test: lenient(
    inGames(
      GAMES_WITH_REPEATS,
      says(/has the card/),
      (step) => sameCourse(step) ?? (isEnd(step) ? undefined : sameReply(step)),
    ),
  ),
};

const counts: Check<Subject> = {
  name: "The questions and incorrect guesses are counted",
  needs: [ends],
  test: inGames(GAMES, isEnd, sameCounts),
};

/** A refusal in any words, followed by the same menu or its prompt. */
const refuses = (step: Step) =>
  sameCourse(step) ?? (step.actual.reply.some(squash) ? undefined : sameReply(step));

const refusesNumbers: Check<Subject> = {
  name: "A number past the end of a menu is refused",
  needs: [followsMenus],
  test: inGames(TOO_LARGE, isRefusal, refuses),
};

const checks: Check<Subject>[] = [
  followsMenus,
  {
    name: "It starts with the welcome",
    needs: [followsMenus],
    test: inGames([IN_ORDER], says(/Welcome/), sameReply),
  },
  {
    name: "The menus and prompts are word for word",
    needs: [followsMenus],
    test: inGames(
      [IN_ORDER],
      ({ expected, actual }) => asksAlike(expected, actual),
      ({ expected, actual, input }) =>
        expected.reply.length > 0
          ? compare(expected.menu, actual.menu, input)
          : compare(whole(expected), whole(actual), input),
    ),
  },
  guesses,
  ends,
  answers,
  {
    name: "The last guess is followed by the congratulations",
    needs: [ends],
    test: inGames([IN_ORDER], isEnd, ({ expected, actual, input }) => {
      const rest = ({ reply }: Screen) =>
        reply.filter((line) => !/took|incorrect|hand/i.test(line));
      return compare(rest(expected), rest(actual), input);
    }),
  },
  counts,
  {
    name: "The hand is listed in the order in which it was guessed",
    needs: [ends],
    test: inGames(GAMES, isEnd, sameClosing(/hand/i)),
  },
  repeats,
  {
    name: "Repeats are counted, except those of a right guess",
    needs: [counts, repeats],
    hint: "Every move was made twice, so two right guesses were repeated.",
    test: lenient(inGames(GAMES_WITH_REPEATS, isEnd, sameCounts)),
  },
  { name: "0 is refused", needs: [followsMenus], test: inGames(ZEROS, isRefusal, refuses) },
  refusesNumbers,
  {
    name: "A word or an empty line is refused",
    needs: [followsMenus],
    hint: "If it passed over that line, this is its reply to the next one.",
    test: inGames(NOT_NUMBERS, isRefusal, refuses),
  },
  {
    name: "The refusal is word for word",
    needs: [refusesNumbers],
    test: inGames(TOO_LARGE, isRefusal, sameReply),
  },
  {
    name: "After a refusal, earlier choices stand and nothing is counted",
    needs: [refusesNumbers, answers, guesses, counts],
    test: lenient(
      inGames(TOO_LARGE, says(/The player/), (step) =>
        isEnd(step) ? sameCounts(step) : sameReply(step),
      ),
    ),
  },
  {
    name: "Each game has a new hand",
    needs: [ends],
    hint: "Does the random generator get a new seed in each run?",
    async test({ program, play }) {
      const handOf = ({ held }: Game) => held.join(", ");
      const hand = handOf(await play(IN_ORDER));
      // Two right deals agree once in 41,664, and always if they are seeded by the same second.
      for (let tries = 0; tries < 3; tries++) {
        if (tries > 0) await program.nextSecond();
        if (handOf(await playGame(program, IN_ORDER)) !== hand) return undefined;
      }
      return { expected: "different hands", actual: `${hand} every time`, input: [] };
    },
  },
];

export const SLEUTH: Exercise<Subject> = {
  examine(program) {
    const games = memoizer<Promise<Game>>(Infinity);
    const play = (moves: Move[]) =>
      games(moves.map(({ input }) => input).join(), () => playGame(program, moves));
    return { program, play };
  },
  checks,
  leftToTeacher: "the types, the Player class and play(player)",
};
