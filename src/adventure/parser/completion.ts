// Tab completion. The grammar says what could come next, and only what has been shown is offered.
import { noticedItems } from "../rules/surroundings.ts";
import type { Question } from "./command.ts";
import { GRAMMAR, type Row } from "./grammar.ts";
import { lexiconOf, MAX_WORDS } from "./lexicon.ts";
import { nounFor } from "./nouns.ts";
import { type Element, type Lexicon, matchesOf } from "./pattern.ts";
import type { Scope } from "./scope.ts";
import { exitNames, shownVerbs } from "./suggestions.ts";
import { tokenize, type Words, wordAt } from "./tokens.ts";
import { knownRooms } from "./travel.ts";
import { ARTICLES } from "./vocabulary.ts";

function thingNames(scope: Scope): string[] {
  return scope.once("shown", [], () =>
    noticedItems(scope.world, scope.state).map((item) =>
      scope.namesOf(item).name === item.name ? item.name : nounFor(scope, item),
    ),
  );
}

/** What may stand for an element. Of a row's own words, only the usual ones are worth offering. */
function namesFor(scope: Scope, { meaning, pattern }: Row, element: Element): string[] {
  if (element.kind === "verb") return shownVerbs(scope);
  if (element.kind === "word") {
    const isUsual = element === pattern[0] || (meaning === "look" && element.word === "around");
    return isUsual ? [element.word] : [];
  }
  if (element.kind !== "slot") return [];
  if (["THING", "THINGS", "OTHER", "TOOL"].includes(element.slot)) return thingNames(scope);
  if (element.slot === "ROOM" || meaning === "noun") return exitNames(scope);
  const isFar = meaning === "travel" || (meaning === "elsewhere" && !scope.world.strict);
  return isFar ? knownRooms(scope).map(({ displayName }) => displayName) : [];
}

/** The names and words that could follow the start of a command. */
function namesAfter(scope: Scope, typed: Words): string[] {
  const start = ARTICLES.has(wordAt(typed, -1)) ? typed.slice(0, -1) : typed;
  if (["and", ",", "but", "except"].includes(wordAt(start, -1))) return thingNames(scope);
  const lexicon = lexiconOf(scope);
  // Only words that name something are built on.
  const fits: Lexicon["fits"] = (slot, words, isFirst) =>
    !["TOPIC", "SUBJECT", "TEXT"].includes(slot) &&
    lexicon.fits(slot, words, isFirst || slot === "OTHER");
  const names: string[][] = [];
  for (const row of GRAMMAR.filter(({ isLoose }) => !isLoose)) {
    const expect = (element: Element) => names.push(namesFor(scope, row, element));
    matchesOf(row.pattern, start, { ...lexicon, fits, expect });
  }
  return [...new Set([...new Set(names)].flat())];
}

/** The lines that result from finishing the last words of `line` as a name that may stand there. */
function completeWith(
  line: string,
  from: number,
  namesAt: (at: number) => readonly string[],
): string[] {
  const starts = Array.from(line.matchAll(/(?<=^|\s)(?=\S|$)/g), ({ index }) => index);
  const fold = (text: string) => text.normalize("NFC").toLowerCase();
  const lines = new Set<string>();
  for (const start of starts.filter((at) => at >= from).slice(-8)) {
    const [typed, names] = [fold(line.slice(start)), namesAt(start).map(fold)];
    // A name's own last words are offered only when nothing starts with what was typed.
    const tails = names.flatMap((name) =>
      name.split(" ").map((_, at, all) => all.slice(at).join(" ")),
    );
    for (const choices of start > from || from === line.length ? [names, tails] : [names]) {
      const endings = choices.filter((choice) => choice.startsWith(typed));
      for (const ending of endings) lines.add(line + ending.slice(typed.length));
      if (endings.length > 0) break;
    }
    // `take o` may be the start of a verb or of a noun, but `take brass k` is of one noun.
    if (lines.size > 0 && start > from) break;
  }
  return [...lines];
}

/** The lines that Tab may turn `line` into. */
export function complete(scope: Scope, line: string, question: Question | undefined): string[] {
  if (question?.kind === "which")
    return completeWith(line, -1, () => question.choices.map(({ name }) => name));
  const separator = [...line.matchAll(/(?:\.|\bthen)\s+/gi)].at(-1);
  const from = separator ? separator.index + separator[0].length : 0;
  let asked = question ? "go" : "";
  if (question?.kind === "what") asked = `${question.start} ${question.preposition ?? ""}`;
  if (tokenize(line.slice(from)).length > MAX_WORDS) return [];
  return completeWith(line, from, (at) =>
    namesAfter(scope, tokenize(`${asked} ${line.slice(from, at)}`)),
  );
}
