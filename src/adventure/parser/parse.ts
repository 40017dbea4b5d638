// One command's words → what they mean here and now.
import { didYouMean } from "../../common/spelling.ts";
import { quoted } from "../../common/text.ts";
import { the } from "../play/wording.ts";
import { act, type Command, isFruitless, remark } from "./command.ts";
import { openingWords } from "./complete.ts";
import { parseHandling } from "./handling.ts";
import { goByWholeName, parseBarePlace, parseDestination } from "./leaving.ts";
import { itemsMeant, type Scene } from "./scene.ts";
import { parseUse } from "./use.ts";
import { type Reading, readingsOf } from "./vocabulary.ts";
import { asTyped, isBlank, type Words } from "./words.ts";
import { VerbReader } from "./world-verbs.ts";

/** Two names of the longest kind fit, and finding them stays quick. */
const MAX_WORDS = 120;

const TAKE_AN_ARGUMENT = new Set(["save", "restore", "help"]);

function parseReading(scene: Scene, { verb, origin, rest }: Reading): Command {
  if (origin === "world") return new VerbReader(scene, verb, rest).read();
  switch (verb) {
    case "go":
      return parseDestination(scene, rest);
    case "look":
      return isBlank(rest) ? act({ kind: "look" }) : parseHandling(scene, "examine", rest);
    case "take":
    case "drop":
    case "examine":
      return parseHandling(scene, verb, rest);
    case "use":
      return parseUse(scene, rest);
  }
  if (!isBlank(rest) && !TAKE_AN_ARGUMENT.has(verb)) {
    return remark(`If you mean "${verb}", type it with nothing after it.`);
  }
  if (verb === "inventory") return act({ kind: "inventory" });
  return { kind: "meta", word: verb, argument: asTyped(rest) };
}

function parseVerbless(scene: Scene, words: Words): Command {
  const [item] = itemsMeant(scene, words);
  const place = parseBarePlace(scene, words);
  // Unlisted scenery often stands for a neighbouring room, seen from here.
  const isBackdrop = item?.fixed && !item.listed && place?.kind === "act";
  if (item && !isBackdrop)
    return remark(`Say what to do with ${the(item)}, as in "examine ${asTyped(words)}".`);
  if (place) return place;
  const known = openingWords(scene.world, scene.state);
  const first = asTyped(words.slice(0, 1));
  const advice = didYouMean(asTyped(words), known) || didYouMean(first, known);
  return remark(`I don't understand ${quoted(asTyped(words))}.${advice || ' Try "help".'}`);
}

export function parseCommand(scene: Scene, words: Words): Command {
  if (words.length > MAX_WORDS) return remark(`A command can have at most ${MAX_WORDS} words.`);
  const readings = readingsOf(scene.world, words);
  const commands = readings.map((reading) => parseReading(scene, reading));
  const best = commands.findIndex((command) => !isFruitless(command));

  // The whole name of an exit beats a verb that only starts it: `play room`, `drop zone`.
  const reading = readings[best];
  const isVerbAlone = reading?.rest.length === 0 && reading.origin !== "courtesy";
  const exit = isVerbAlone ? undefined : goByWholeName(scene, words);
  return exit ?? commands[best] ?? commands[0] ?? parseVerbless(scene, words);
}
