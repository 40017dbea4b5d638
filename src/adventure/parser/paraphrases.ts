// Roundabout ways to put a command, and the plain command that each stands for. They are tried only
// when a command comes to nothing as it stands.
import { asTyped, plainly, tokenize, type Words, withoutMarks } from "./tokens.ts";

const POLITE_START =
  /^(please|now|just|ok|okay|try to|try and|i want to|i would like to|i'd like to|let's|let me|can i|may i|i will|i'll|i) /;

/** Words that say how or when, and make no difference to what is done. */
export const FILLER =
  /^(please|now|here|again|further|farther|straight|carefully|closely|gently|quietly|quickly|slowly|loudly|aloud|hard)$/;

/** `please look at it closely` becomes `look at it`, and `pick it back up` becomes `pick it up`. */
function withoutFiller(words: Words): Words {
  const bare = withoutMarks(words);
  const start = POLITE_START.exec(plainly(bare))?.[1]?.split(" ").length ?? 0;
  const isFiller = (word: string, at: number) =>
    FILLER.test(word) ||
    (at > 0 && /^back (up|down|on|off)$/.test(plainly(bare.slice(at, at + 2))));
  const skipped = new Set(bare.filter(({ word }, at) => at < start || isFiller(word, at)));
  const kept = words.filter((token) => !skipped.has(token));
  // Quotation marks and the like may stand before the verb.
  const verbAt = kept.findIndex((token) => bare.includes(token));
  return verbAt < 0 ? [] : kept.slice(verbAt);
}

const PARAPHRASES: readonly (readonly [RegExp, string])[] = [
  [/^(?:have|take) (?:a|another) (?:\w+ )?(?:look|peek|glance)\b/i, "look"],
  [
    /^(?:have|take) (?:a|another) (drink|sip|bite|taste|sniff|listen|swim|rest|nap)(?: of)?\b/i,
    "$1",
  ],
  [/^(?:have|take) a seat\b/i, "sit"],
  [/^(?:keep(?: on)?|carry on|continue) (?:going|walking|heading|moving|crawling)\b/i, "go"],
  [/^go (?:back )?(?:to )?(get|fetch|take|grab|pick|look|examine|read|open|fill|talk)\b/i, "$1"],
  [/^(?:go back|return) for\b/i, "go to"],
  [/^(?:feel|grope|fumble|poke|rummage|search|hunt) (?:around|about)(?: in the dark)?$/i, "look"],
  [/^(?:keep(?: on)?|carry on|continue) (follow|climb)ing\b/i, "$1"],
  [/^give (.+) (?:a|another) drink(?: of water)?$/i, "give water to $1"],
  [
    /^give (.+) (?:a|another) (?:good |quick )?(push|shove|pull|tug|kick|rub|wipe|polish|shake|wave|turn|twist|pat|poke|hug|kiss|sniff)$/i,
    "$2 $1",
  ],
  [/^(?:do i (?:still )?have|have i got|am i carrying)\b/i, "where is"],
  [/^have\b/i, "take"],
  [/^(?:get rid of|throw away|ditch)\b/i, "drop"],
  [/^(?:carry|take|bring) .+ ((?:up|down) the .+)$/i, "go $1"],
  [/^(?:get|take|fetch|grab) (.+) back$|^(?:get|take) back (.+)$/i, "take $1$2"],
  [/^say .+ to (.+)$/i, "talk to $1"],
  [/^(?:tell|ask|order|get) (.+) to (?:attack|fight|kill|scare|chase) (.+)$/i, "attack $2 with $1"],
  [/^(?:pull|fish|drag|dig|pluck|tug) (.+ (?:out of|from) .+)$/i, "take $1"],
  [
    /^(?:look in|look|search|check|examine|x|empty) (?:at )?(?:my )?(?:pockets?|stuff|things)$/i,
    "inventory",
  ],
  [/^(?:shine|point) (?:the |my )?(?:lamp|lantern|torch|light) (?:on|at|into)\b/i, "examine"],
  [/^(?:go|walk) along\b/i, "follow"],
  [/^(?:run|go|walk|back) away$/i, "back"],
  [/^(.+) (?:behind me|for me|a bit|a little|a (?:bit|little) more|once more)$/i, "$1"],
  [/^(.+?) (?:to (?:save|see|check|make|keep)|so that|so i|because) .+$/i, "$1"],
  [/^(?:carry|press) on\b/i, "continue"],
  [/^what (?:does|do) (.+) say$/i, "read $1"],
  [/^what(?: is|['’]s) written on\b/i, "read"],
  [/^what (?:does|do) (.+) (?:do|look like)$/i, "examine $1"],
  [/^what(?: is|['’]s) (?:that|the) (?:noise|sound)$/i, "listen"],
  [/^what(?: is|['’]s) (?:that|the) smell$/i, "smell"],
  [/^who(?: is|['’]s) (?:speaking|talking|singing|calling|there)$/i, "listen"],
  [/^who(?: is|['’]s)$/i, "look"],
  [/^(?:where|which way) (?:can|do|should) i go$/i, "exits"],
  [/^where(?: is|['’]s| are) the (?:exits?|way out)$/i, "exits"],
  [/^(?:what(?: is|['’]s)|check|show) (?:my |the )?score$/i, "score"],
];

/** `words` in their plainest form. */
export function paraphrase(words: Words): Words {
  const plain = withoutFiller(words);
  const text = asTyped(plain).replace(/[?!\s]+$/, "");
  const found = PARAPHRASES.find(([pattern]) => pattern.test(text));
  return found ? tokenize(text.replace(...found)) : plain;
}
