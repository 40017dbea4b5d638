// One command's words → what they mean here and now.
//
// A line is cut into tokens (tokens.ts), and then into commands that each start with a verb
// (grammar.ts, synonyms.ts). The words after the verb are noun phrases (noun-phrases.ts), which
// name things in scope (scope.ts, pronouns.ts). What they do there depends on the verb: see
// movement.ts, handling.ts, verbs.ts and standard-verbs.ts.
//
// Words can often be read in several ways. The most literal reading that finds something to do is
// taken, so a more forgiving one never changes what a working command means.
import { listed, quoted } from "../../common/text.ts";
import { AFTER_THE_END } from "../play/narration.ts";
import { ownVerbs, theOrThat } from "../play/surroundings.ts";
import { the } from "../play/wording.ts";
import { currentRoom } from "../rules/state.ts";
import { COMMON_VERBS } from "../rules/verbs.ts";
import {
  act,
  answerWhich,
  type Command,
  isFruitful,
  meta,
  type Question,
  remark,
} from "./command.ts";
import { looseReadingsOf, MAX_WORDS, type Reading, readingsOf } from "./grammar.ts";
import { parseHandling, parseSwap } from "./handling.ts";
import {
  directionIn,
  goByDirection,
  goByWholeName,
  parseBarePlace,
  parseEnter,
  parseGo,
  parseLeave,
  parsePassing,
  parseTakingWay,
  parseTravel,
  whichWay,
} from "./movement.ts";
import { findPair } from "./noun-phrases.ts";
import { paraphrase } from "./paraphrases.ts";
import { isCharacter, isSpeech } from "./pronouns.ts";
import { parseQuestion, parseWhereIs } from "./questions.ts";
import { itemsMeant, nounFor, type Scope } from "./scope.ts";
import { parseLifting, parseUse, parseVerb } from "./standard-verbs.ts";
import { openingWords, suggest } from "./suggestions.ts";
import { SYNONYMS } from "./synonyms.ts";
import {
  asTyped,
  divisions,
  isBlank,
  plainly,
  tokenize,
  type Words,
  withoutMarks,
  withoutPreposition,
  wordAt,
} from "./tokens.ts";
import { goBack, goOnward } from "./travel.ts";
import { isOnlyText } from "./verbs.ts";

const TAKE_AN_ARGUMENT = new Set(["save", "restore", "saves"]);

/** `say xyzzy` means `xyzzy`. */
function parseSaying(scope: Scope, words: Words): Command | undefined {
  const spoken = readingsOf(scope.world, withoutMarks(words));
  const word = spoken.find(({ origin, rest }) => origin === "world" && rest.length === 0);
  return word && parseVerb(scope, word.verb, []);
}

/** In format 2, `xyzzy` means `say xyzzy`, if that is a topic of `say`. */
function parseMagicWord(scope: Scope, words: Words): Command | undefined {
  const verb = !scope.world.strict && scope.world.verbs.get("say");
  const command = verb ? parseVerb(scope, verb, words) : undefined;
  const [action] = command?.kind === "act" ? command.actions : [];
  const topic = action?.kind === "verb" && action.about;
  return topic && plainly(tokenize(topic)) === plainly(words) ? command : undefined;
}

/** `set the dog on the thief` means `attack the thief with the dog`. */
function parseSettingOn(scope: Scope, words: Words): Command | undefined {
  const { direct = [], preposition = "", indirect = [] } = findPair(scope, words) ?? {};
  const [attacker, victim] = [direct, indirect].map((items) =>
    items.find((item) => isCharacter(scope.world, item)),
  );
  if (!attacker || !victim || !/^(on|onto|upon|at)$/.test(preposition)) return undefined;
  const line = `attack ${nounFor(scope, victim)} with ${nounFor(scope, attacker)}`;
  return parseWords(scope, tokenize(line));
}

/** `help the keeper` is an offer, and no request for the list of commands. */
function parseHelp(scope: Scope, words: Words): Command {
  const names = [words, ...divisions(words).map(({ before }) => before)];
  const items = names.flatMap((name) => itemsMeant(scope, name));
  const person = items.find((item) => isCharacter(scope.world, item));
  if (!person) return meta("help", asTyped(words));
  const talk = `talk to ${nounFor(scope, person)}`;
  const canTalk = [...person.actions.keys()].some((verb) => isSpeech(scope.world, verb));
  const advice = canTalk ? talk : `examine ${nounFor(scope, person)}`;
  return remark(`Say how you would help ${the(person)}. For ideas, try ${quoted(advice)}.`, person);
}

/** Undefined if the rest of the words do not go with the verb. */
function parseReading(scope: Scope, { verb, origin, rest }: Reading): Command | undefined {
  if (origin === "world") return parseVerb(scope, verb, rest);
  const isAlone = isBlank(rest);
  switch (verb) {
    case "go":
      return parseGo(scope, rest);
    case "enter":
      return parseEnter(scope, rest);
    case "pass":
      return parsePassing(scope, rest);
    case "approach":
      return goByWholeName(scope, rest);
    case "leave":
      return parseLeave(scope, rest);
    case "up":
    case "down":
      return isAlone ? goByDirection(scope, verb) : undefined;
    case "back":
      return isAlone ? goBack(scope) : undefined;
    case "onward":
      return isAlone ? (goOnward(scope) ?? whichWay(scope)) : undefined;
    case "travel":
      return parseTravel(scope, rest);
    case "look":
      return isAlone ? act({ kind: "look" }) : parseHandling(scope, "examine", rest);
    case "take":
      return parseTakingWay(scope, rest) ?? parseHandling(scope, verb, rest);
    case "drop":
    case "examine":
      return parseHandling(scope, verb, rest);
    case "use":
      return parseUse(scope, rest);
    case "swap":
      return parseSwap(scope, rest);
    case "swing open":
      return parseLifting(scope, rest);
    case "set upon":
      return parseSettingOn(scope, rest);
    case "help":
      return parseHelp(scope, rest);
    case "empty":
      return itemsMeant(scope, rest).some(({ holds }) => holds)
        ? parseHandling(scope, "take", tokenize(`all from ${asTyped(rest)}`))
        : undefined;
    case "say":
      return parseSaying(scope, rest);
  }
  if (!isAlone && !TAKE_AN_ARGUMENT.has(verb)) {
    return remark(`If you mean "${verb}", type it with nothing after it.`);
  }
  return verb === "inventory" ? act({ kind: "inventory" }) : meta(verb, asTyped(rest));
}

interface Attempt extends Reading {
  readonly command: Command;
}

function attempts(scope: Scope, readings: readonly Reading[]): Attempt[] {
  return readings.flatMap((reading) => {
    const command = parseReading(scope, reading);
    return command ? [{ ...reading, command }] : [];
  });
}

/** `Wren, hello` means `talk to Wren about hello`. */
function parseAddress(scope: Scope, words: Words): Command | undefined {
  const comma = words.findIndex(({ word }) => word === ",");
  const name = words.slice(0, Math.max(comma, 0));
  if (!itemsMeant(scope, name).some((item) => isCharacter(scope.world, item))) return undefined;
  return parseCommand(
    scope,
    tokenize(`talk ${asTyped(name)} about ${asTyped(words.slice(comma + 1))}`),
  );
}

/** Says what the player might type instead, without naming anything that they have not been shown. */
function notUnderstood(scope: Scope, words: Words): Command {
  const { world, state } = scope;
  const known = openingWords(world, state);
  const verb = wordAt(words, 0);
  if (/^(how|why|what|where|who|can|should|is|are|do)$/.test(verb) && words.length > 1) {
    const advice = `Try "look", "help"${world.show.hints ? ' or "hint"' : ""}.`;
    return remark(`I can't answer that. ${state.ending ? AFTER_THE_END : advice}`);
  }
  const isRealVerb = SYNONYMS.has(verb);
  const slip = isRealVerb
    ? ""
    : suggest(asTyped(words), known) || suggest(asTyped(words.slice(0, 1)), known);
  const [item] = itemsMeant(scope, withoutPreposition(words.slice(1)));
  const verbs = item ? ["examine", ...ownVerbs(item).filter((each) => known.includes(each))] : [];
  const advice = item
    ? ` With ${theOrThat(world, state, item)}, try ${listed(verbs.map(quoted), "or")}.`
    : ' Try "help".';
  const isUnused = (isRealVerb || (item && !slip)) && looseReadingsOf(world, words).length === 0;
  const cause = isUnused
    ? `You don't need the word ${quoted(verb)} in this game.`
    : `I don't understand ${quoted(asTyped(words))}.`;
  return remark(cause + (slip || advice), item);
}

/** A line that is only a noun: a place is gone to, and a thing needs a verb. */
function parseVerbless(scope: Scope, words: Words): Command | undefined {
  const [item] = itemsMeant(scope, words);
  const place = parseBarePlace(scope, words);
  // Unlisted scenery often stands for a neighbouring room, seen from here.
  const isBackdrop = item?.fixed && !item.listed && place?.kind === "act";
  if (!item || isBackdrop)
    return place ?? parseAddress(scope, words) ?? parseMagicWord(scope, words);
  return remark(`Say what to do with ${the(item)}, as in "examine ${asTyped(words)}".`, item);
}

/** `follow the path west` is a move, even where the room has a reply for `follow` in general. */
function parseFollowing(scope: Scope, { verb, rest, command }: Attempt): Command | undefined {
  const [action] = command.kind === "act" ? command.actions : [];
  if (verb !== "follow" || action?.kind !== "verb" || action.item || action.about) return undefined;
  const replies = currentRoom(scope.world, scope.state).actions.get(verb);
  return replies?.every(isOnlyText) ? goByDirection(scope, directionIn(rest.slice(-1))) : undefined;
}

/** What `words` mean by the game's commands and the world's verbs, if that is anything to do. */
function parseLiterally(
  scope: Scope,
  words: Words,
  literal: readonly Attempt[],
): Command | undefined {
  const best = literal.find(({ command }) => isFruitful(command));
  const isLeaving = !scope.world.strict && ["exit", "leave"].includes(plainly(words));
  if (isLeaving) {
    const out = parseLeave(scope, []);
    return out?.kind === "act" ? out : best?.command;
  }
  const onward = best && parseFollowing(scope, best);
  if (onward) return onward;
  if (best?.rest.length === 0 && best.origin !== "courtesy") return best.command;
  // The whole name of an exit beats a verb that only starts it: `play room`, `drop zone`.
  return goByWholeName(scope, words) ?? best?.command;
}

/** The best command that `words` make as they stand. Undefined if they make none at all. */
function parseWords(scope: Scope, words: Words): Command | undefined {
  const { world } = scope;
  const literal = attempts(scope, readingsOf(world, words));
  const found = parseLiterally(scope, words, literal);
  if (found) return found;
  const verbless = literal.length > 0 ? undefined : parseVerbless(scope, words);
  if (verbless && isFruitful(verbless)) return verbless;
  const loose = attempts(scope, looseReadingsOf(world, words));
  const bySynonym = loose.find(({ command }) => isFruitful(command));
  if (bySynonym) return bySynonym.command;

  // Every reading fails, so the one with the longest verb replies. Format 1 answers the common
  // verbs with fixed lines, which would not suit a synonym.
  const failures = loose.filter(({ verb }) => !world.strict || !COMMON_VERBS.includes(verb));
  const [longest] = [...literal, ...failures].sort((a, b) => a.rest.length - b.rest.length);
  return verbless ?? longest?.command;
}

export function parseCommand(scope: Scope, words: Words): Command {
  if (words.length > MAX_WORDS) return remark(`A command can have at most ${MAX_WORDS} words.`);
  const strict = parseWords(scope, words);
  if (strict && isFruitful(strict)) return strict;
  const plain = paraphrase(words);
  const whereabouts = parseWhereIs(scope, plain);
  if (whereabouts) return whereabouts;
  const lenient = isBlank(plain) ? undefined : parseWords({ ...scope, isLenient: true }, plain);
  if (lenient && isFruitful(lenient)) return lenient;
  const answer = parseQuestion(scope, words);
  if (answer) return answer;
  if (lenient && (!strict || repliesBetter(lenient, strict))) return lenient;
  return strict ?? notUnderstood(scope, words);
}

/** Of two commands that fail, the better reply is from one that found its item, or sought one. */
function repliesBetter(command: Command, other: Command): boolean {
  const has = (each: Command, key: "item" | "noun" | "to") =>
    each.kind === "act" && each.actions.some((action) => key in action);
  return (
    (has(command, "item") && !has(other, "item")) || (has(command, "noun") && has(other, "to"))
  );
}

function answerWhere(scope: Scope, words: Words): Command {
  const command = goByWholeName(scope, words) ?? parseCommand(scope, words);
  const isAllowed = command.kind === "meta" && ["quit", "help"].includes(command.word);
  const isMove = command.kind === "act" && command.actions[0]?.kind === "go";
  // Format 1 takes any other line for a room. Format 2 lets the player change their mind.
  const isNewCommand = !scope.world.strict && isFruitful(command);
  return isAllowed || isMove || isNewCommand ? command : parseGo(scope, words);
}

/** Undefined if the words are no answer, but a new command that abandons the question. */
export function parseAnswer(scope: Scope, question: Question, words: Words): Command | undefined {
  if (question.kind === "where") return answerWhere(scope, words);
  const isCancelling = /^(never ?mind|cancel|nothing|neither|none)$/.test(plainly(words));
  if (isCancelling && itemsMeant(scope, words).length === 0) return remark("Never mind.");
  if (question.kind === "which") return answerWhich(question.choices, words);
  const isNoun = itemsMeant(scope, withoutPreposition(words)).length > 0;
  const hasVerb = readingsOf(scope.world, words).length > 0;
  const isCommand = !isNoun && (hasVerb || isFruitful(parseCommand(scope, words)));
  return isCommand
    ? undefined
    : parseCommand(scope, tokenize(`${question.start} ${asTyped(words)}`));
}
