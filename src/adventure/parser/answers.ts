// Reading a line as the answer to a question.
import { allOf, type Choice, type Command, type Question, remark } from "./command.ts";
import { MAX_WORDS } from "./lexicon.ts";
import { named, VAGUENESS } from "./names.ts";
import { candidatesFor } from "./nouns.ts";
import { bestReading, parseCommand } from "./parse.ts";
import { exitsToRoom } from "./places.ts";
import { isApt } from "./ranking.ts";
import type { Scope } from "./scope.ts";
import { asTyped, plainly, tokenize, type Words } from "./tokens.ts";
import { startsWithPreposition } from "./vocabulary.ts";

const CANCELLING = /^(never ?mind|cancel|nothing|neither|none|nobody|no one)$/;
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

function answerWhich(choices: readonly Choice[], words: Words): Command | undefined {
  const reply = plainly(words);
  const again = { kind: "which", choices } as const;
  const [called] = named(words, choices, (choice) => choice, VAGUENESS.alias);
  if (/^\d+$/.test(reply) && !called) return choices[Number(reply) - 1]?.choose() ?? again;
  const [one, ...more] = named(words, choices, (choice) => choice);
  if (one) return more.length > 0 ? { kind: "which", choices: [one, ...more] } : one.choose();
  if (/^(all|both)( of them)?$/.test(reply)) {
    const all = allOf(choices.map(({ choose }) => choose()));
    return all.kind === "act" && all.actions.some(({ kind }) => kind === "go") ? again : all;
  }
  return choices[ORDINALS.indexOf(reply.replace(/^the | one$/g, ""))]?.choose();
}

/** A strict world takes any line but `help` and `quit` for a room. Others let the player think again. */
function answerWhere(scope: Scope, words: Words): Command {
  const isRoom = exitsToRoom(scope, words).length > 0;
  const reading = bestReading(scope, words);
  const command = reading?.command;
  const isMove = command?.kind === "act" && command.actions[0]?.kind === "go";
  const isMeta = command?.kind === "meta" && ["quit", "help"].includes(command.word);
  const isNew = reading && !scope.world.strict && (isApt(reading) || command?.kind === "act");
  const isCommand = isMeta || (!isRoom && (isMove || isNew));
  return parseCommand(scope, isCommand ? words : tokenize(`go ${asTyped(words)}`));
}

/** Undefined if the words are no answer, but a new command that abandons the question. */
export function parseAnswer(scope: Scope, question: Question, words: Words): Command | undefined {
  if (words.length > MAX_WORDS) return undefined;
  if (question.kind === "where") return answerWhere(scope, words);
  const isNoun = candidatesFor(scope, words).length > 0;
  if (CANCELLING.test(plainly(words)) && !isNoun) return remark("Never mind.");
  if (question.kind === "which") return answerWhich(question.choices, words);

  const { start, preposition = "", end = "" } = question;
  const hasOwn = startsWithPreposition(words);
  const whole = tokenize(`${start} ${hasOwn ? "" : preposition} ${asTyped(words)} ${end}`);
  const isAnswer =
    isNoun || !bestReading(scope, words) || bestReading(scope, whole)?.fit !== "unknown";
  return isAnswer ? parseCommand(scope, whole) : undefined;
}
