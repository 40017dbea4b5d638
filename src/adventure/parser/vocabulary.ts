// The English that the parser knows, as lists. The commands that it makes are in grammar.ts.
import { after, type Words } from "./tokens.ts";

/** `"a, b c"` becomes `[["a"], ["b", "c"]]`. */
function phrases(list: string): string[][] {
  return list.split(/,\s+/).map((phrase) => phrase.split(" "));
}

function wordSet(spaced: string): ReadonlySet<string> {
  return new Set(spaced.trim().split(/\s+/));
}

export const ARTICLES = wordSet("a an the my some");
export const DETERMINERS = wordSet(
  "his her its their your this that these those of more bunch handful pair rest",
);

/** These join the nouns of a list, or two commands. */
export const CONJUNCTIONS = wordSet("and , &");
export const SEPARATORS = wordSet(". ; 。 then");

export const QUESTION_WORDS = wordSet(
  "how why what where who which can could may should is are do does",
);
export const NEGATION =
  /\b(not|never|no|nothing|dont|cannot|without|avoid|stop|ignore|alone|away|but|except|instead)\b|n't\b/;
export const EVERYTHING =
  /^((all|every)( (of )?(the |my )?(things?|items?|stuff))?|everything|both|it all)$/;
export const QUANTIFIERS = phrases("all of, both of, all, both, every, each");
export const EXCEPTIONS = phrases(`but not, and not, except for, apart from, aside from,
  other than, but, except, excluding, besides`);

/** Each preposition, with all the ways to say it. */
export const PREPOSITIONS: ReadonlyMap<string, readonly string[][]> = new Map(
  Object.entries({
    with: "with, using",
    to: "to, toward, towards, over to, up to",
    on: "on, onto, upon, on to, on top of, down on",
    in: "in, into, inside, within, in to, inside of, down into, down in",
    at: "at",
    from: "from, off, out of, off of, out from, down from, up from, from in, from inside, from under",
    under: "under, underneath, beneath, below",
    behind: "behind",
    over: "over, across",
    through: "through",
    against: "against",
    around: "around, round",
    by: "by, beside, near, next to",
    for: "for",
  }).map(([name, list]) => [name, phrases(list)]),
);

const PREPOSITION_PHRASES = [...PREPOSITIONS.values()].flat();

export function startsWithPreposition(words: Words): boolean {
  return PREPOSITION_PHRASES.some((phrase) => after(words, phrase));
}

/** Politeness at the start of a command. */
export const OPENERS =
  phrases(`please, now, just, ok, okay, first, next, finally, try to, try and, go and, i want to,
  i would like to, i'd like to, let's, lets, let me, i will, i'll, i`);

/** Words that say how or when, and that no rule can depend on. */
export const ADVERBS = phrases(`please, now, here, again, also, too, as well, further, farther,
  straight, carefully, closely, gently, quietly, quickly, slowly, loudly, aloud, hard, wide, wider, behind me,
  with me, once more, one more time, some more`);

/** Nouns for a part by which a thing opens. They stand for the thing only with such verbs. */
export const OPENING_PARTS = wordSet("door doors lid drawer lock keyhole");

/** A name that ends in one of these answers to it, as a Toolbox does to `box`. */
export const COMPOUND_ENDINGS = wordSet("box bag book case door house room stone ball pot");

/** Other words for a part of a name, tried only where nothing answers to the word itself. */
export const OTHER_NOUNS = new Map(
  phrases(`little small tiny, big large huge great, lamp lantern, picture painting, spanner wrench,
    hall hallway, drive driveway, stairs staircase steps, jewelry jewellery, gray grey, gold golden,
    jeweled jewelled, gems jewels, hatch trapdoor, ax axe, spade shovel, sofa couch, rug carpet,
    phone telephone`).flatMap((group) => group.map((word) => [word, group] as const)),
);

/** These only say that a thing is done thoroughly, as in `chop down` and `light up`. */
export const PARTICLES = wordSet("up down off out open away apart");

/** With these verbs a particle changes the meaning, so only the synonyms below may add one. */
export const VERBS_OF_MOTION = wordSet(`take get drop put set turn switch push pull move throw give
  show hand blow climb jump swim look let go hold bring pick wear knock sit call break shut`);

/** A world's verb is of a class if it has one of these spellings. */
export const VERB_CLASSES = {
  speech: ["talk", "talk to", "speak", "ask", "tell", "greet", "say", "answer"],
  /** Their first noun goes to their second. */
  moving: ["give", "show", "feed", "throw", "pour"],
  giving: ["give", "show", "offer", "feed", "pay"],
};

/** Where either of two things could be the tool, a phrase takes one of these for it. */
export const TOOLS = wordSet(`key keys knife sword axe match matches lighter hammer crowbar spade
  shovel pen pencil brush rod wand scissors saw cutter opener screwdriver glass water oil`);

/** Nouns for ways from room to room. They need no item, as any world may have them. */
export const PASSAGES = {
  stairs: wordSet("stair stairs staircase stairway stairwell steps"),
  ladder: wordSet("ladder"),
  path: wordSet(`path footpath road lane street track trail passage passageway tunnel corridor
    hallway crawl crawlway way route exit opening`),
  door: wordSet("door doors doorway gate arch archway entrance hatch trapdoor grate grating"),
  building: wordSet("building house hut shed cottage cabin cave"),
};
export const SURROUNDINGS = wordSet("here room area place surroundings view floor ground");

/** These describe a thing without saying which it is, unless a name uses one to say just that. */
export const EPITHETS = wordSet(`old ancient little small tiny big large huge great heavy low narrow
  long tall steep dark dusty rusty`);

/**
 * Each line is `spellings > verbs`. With no `>`, the spellings all stand for one another. A verb
 * counts only in a world that has it. Words that merely resemble each other, such as `show` and
 * `give`, don't belong here: to swap them could ruin a game.
 */
const SYNONYM_LINES = `
  get, pick, carry, hold, collect, catch, fetch, steal, pluck, snatch, lift, lift up, retrieve, gather > take, catch
  scoop up, take out, get out, pull out, lift out, fish out, remove, pocket, take back, get back, help myself to > take
  put down, set down, lay down, discard, let go of, dump, deposit, ditch, get rid of > drop
  release, let go, let out, set free, free > release, free
  look at, l at, ex, exam, inspect, describe, check, check out, study, view, watch, observe, see > examine
  admire, investigate, look over, peer at, peek at, gaze at, stare at, glance at > examine
  peruse, read through, browse > read
  say, utter, whisper, chant, recite, shout, yell, speak, answer, reply > say, answer, talk, tell, ask
  talk, talk to, speak, speak to, chat, ask, tell, greet, question, interview
  type, enter, key in, input, dial > type, enter, dial
  use, operate, work
  turn on, switch on, light, relight, activate, start, power on, power up > turn on, switch on, light, activate, start
  ignite, kindle, set fire to, set light to, set alight, set on fire, light > light, ignite, burn
  burn > ignite
  turn off, switch off, extinguish, deactivate, douse, put out, blow out, snuff, unlight, shut off
  look through, look into, peer through, peer into > look through
  oil, lubricate, grease
  open, unwrap, pry open, prise open, force open, pull open, push open, swing open, throw open, lift open > open
  close, shut, slam, pull shut, push shut > close, shut
  put, place, insert, set, lay, stow, store, stash, stuff, stick, slip, slide, hang, load, pop > put, place, insert, hang
  give, offer, hand, hand over, pass, present > give, offer
  attack, hit, kill, fight, strike, punch, stab, slay, murder, slash
  scare, frighten, shoo, chase > scare, frighten, shoo
  break, smash, destroy, crack, shatter, break open, break down > break, smash
  push, press, shove, push down, push in, press in > push, press
  move, shift, slide, drag, move aside, push aside, pull aside, pull back, roll back, roll up, lift, move away > move, slide
  push aside, push away, shove aside > push
  lift, raise, heave, lift up, pull up > lift, raise
  pull, tug, yank, pull down, pull on > pull
  turn, rotate, twist, spin, wind, crank, screw, unscrew, loosen > turn, rotate, wind, crank
  throw, toss, hurl, fling, chuck
  climb, scale, ascend, climb up, climb on, go up, mount > climb
  cross, go over, go across, walk over, walk across > cross
  enter, board, get in, get on, go in, climb in, step in > enter, board
  wear, put on, don, pull on, slip on, try on > wear, put on, don
  take off, remove, doff, pull off, slip off > take off, remove, doff
  eat, consume, devour > eat
  drink, sip, swallow, quaff > drink
  taste, lick
  touch, feel, pet, pat, stroke
  smell, sniff
  listen, listen to, hear
  rub, polish, clean, wipe, dust, scrub, wash
  wave, brandish, swing, flourish > wave, brandish, swing
  cut, slice, chop, snip, sever, hack, fell, saw > cut, chop
  tie, attach, fasten, connect, fit, fix, hook, knot > tie, attach, fasten, connect, fit
  fix, repair, mend
  pierce, puncture, prick
  untie, unfasten, loosen
  pry, prise, prize, lever, force, jemmy > pry, prise, lever, force
  pour, empty, spill, tip, sprinkle > pour, empty
  fill, refill, top up
  inflate, blow up, pump up
  jump, leap, hop
  swim, wade, paddle, bathe > swim
  sing, whistle, hum > sing
  kiss, hug, embrace
  wake, awaken, rouse
  sleep, nap, rest
  buy, purchase
  shout, yell, scream
  sit, sit down, sit on, sit in > sit
  knock, knock on, rap, tap
  wait, z, linger
  pray, worship
`;

export const SYNONYMS = SYNONYM_LINES.trim()
  .split("\n")
  .map((line) => line.split(">").map((side) => side.trim().split(", ")))
  .map(([spellings = [], verbs = spellings]) => ({ spellings, verbs }));
