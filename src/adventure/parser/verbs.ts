// Which verb some words start with: a world's own spelling, a synonym, or the start of one.
import { allOutcomes } from "../rules/outcomes.ts";
import { REPLACEABLE_VERBS, RESERVED_WORDS } from "../rules/verbs.ts";
import { perWorld, type World } from "../rules/world.ts";
import { LOOSENESS } from "./ranking.ts";
import { after, isBlank, plainly, tokenize, type Words, withoutMarks, wordAt } from "./tokens.ts";
import {
  PARTICLES,
  PREPOSITIONS,
  SYNONYMS,
  startsWithPreposition,
  VERB_CLASSES,
  VERBS_OF_MOTION,
} from "./vocabulary.ts";

export interface Verb {
  /** The key under which `actions` hold it, or `take`, `drop` or `examine`. */
  readonly name: string;
  readonly spelling: string;
  /** 0 for a spelling that the world knows, and more for a synonym. */
  readonly looseness: number;
  /** It is English, but this world has no such verb. */
  readonly isUnused?: boolean;
}

export interface VerbPhrase {
  readonly verb: Verb;
  readonly rest: Words;
}

/** `look under` may also be typed `look beneath`. */
function withOtherPrepositions(spelling: string): string[] {
  const [, head, last = ""] = /^(.+) (\S+)$/.exec(spelling) ?? [];
  return (PREPOSITIONS.get(last) ?? []).map((phrase) => `${head} ${phrase.join(" ")}`);
}

/** `chop down` may also be typed `chop`. */
function withoutParticle(spelling: string): string[] {
  const [head = "", particle = "", more] = spelling.split(" ");
  return PARTICLES.has(particle) && !more && !VERBS_OF_MOTION.has(head) ? [head] : [];
}

const dictionaryOf = perWorld((world) => {
  const dictionary = new Map<string, Verb[]>();
  const define = (spelling: string, name: string, looseness: number) => {
    const known = dictionary.get(spelling) ?? [];
    if (known.some((verb) => verb.name === name)) return;
    dictionary.set(spelling, [...known, { name, spelling, looseness }]);
  };
  const builtIn = [...RESERVED_WORDS].filter(([, verb]) => REPLACEABLE_VERBS.includes(verb));
  for (const [spelling, verb] of [...builtIn, ...world.verbs]) {
    define(plainly(tokenize(spelling)), verb, 0);
  }
  const alias = (spellings: readonly string[], verbs: readonly Verb[]) => {
    for (const spelling of spellings) {
      for (const { name } of verbs) define(spelling, name, LOOSENESS.paraphrase);
    }
  };
  for (const [spelling, verbs] of [...dictionary]) alias(withoutParticle(spelling), verbs);
  const own = new Map(dictionary);
  const ownVerbs = (words: string[]) => words.flatMap((word) => own.get(word) ?? []);
  for (const { spellings, verbs } of SYNONYMS) alias(spellings, ownVerbs(verbs));
  for (const [spelling, verbs] of [...dictionary]) alias(withOtherPrepositions(spelling), verbs);
  for (const spelling of SYNONYMS.flatMap(({ spellings }) => spellings)) {
    const unused = { name: spelling, spelling, looseness: LOOSENESS.lastResort, isUnused: true };
    // The grammar has a use of its own for some of these words, or for their first.
    const isGrammars = /^(enter|board|cross|use|operate|\w+ (?!off$).*)$/.test(spelling);
    if (!dictionary.has(spelling) && !isGrammars) dictionary.set(spelling, [unused]);
  }
  const lengths = new Set([...dictionary.keys()].map((key) => key.split(" ").length));
  return { dictionary, longest: Math.max(...lengths) };
});

const verbsOfTwoThings = perWorld(
  (world) =>
    new Set(allOutcomes(world).flatMap(({ outcome, trigger }) => (outcome.with ? trigger : []))),
);

function verbsSpelt(world: World, spelling: string): readonly Verb[] {
  const { dictionary } = dictionaryOf(world);
  const known = dictionary.get(spelling);
  if (known?.[0]?.looseness === 0) return known;
  const plain = withoutParticle(spelling).flatMap((head) => dictionary.get(head) ?? []);
  return [
    ...plain.map((verb) => ({ ...verb, looseness: verb.looseness + LOOSENESS.paraphrase })),
    ...(known ?? []),
  ];
}

/** Every verb that `words` may start with. Its last word may come later, as in `turn the lamp on`. */
export function verbsStarting(world: World, words: Words): VerbPhrase[] {
  const found: VerbPhrase[] = [];
  const start = withoutMarks(words).slice(0, dictionaryOf(world).longest);
  for (let length = start.length; length > 0; length--) {
    const head = start.slice(0, length).map(({ word }) => word);
    const rest = after(words, head) ?? [];
    for (const verb of verbsSpelt(world, head.join(" "))) found.push({ verb, rest });
    for (let at = 1; at < rest.length; at++) {
      const later = rest.slice(at + 1);
      for (const verb of verbsSpelt(world, [...head, wordAt(rest, at)].join(" "))) {
        // In `let the bird out of the cage` and `put the coin under the rug`, it is a preposition too.
        const isParticle = isBlank(later) || startsWithPreposition(later);
        const joinsTwo =
          verbsOfTwoThings(world).has(verb.name) && head[0] === verb.name.split(" ")[0];
        if (isParticle) found.push({ verb, rest: rest.toSpliced(at, 1) });
        else if (joinsTwo || wordAt(later, 0) === "of") found.push({ verb, rest });
      }
    }
  }
  return found;
}

export function isVerb(world: World, spelling: string): boolean {
  return dictionaryOf(world).dictionary.has(spelling);
}

export function isOfClass(world: World, verb: string, name: keyof typeof VERB_CLASSES): boolean {
  return VERB_CLASSES[name].some((word) => (world.verbs.get(word) ?? word) === verb);
}

export const isSpeech = (world: World, verb: string) => isOfClass(world, verb, "speech");
