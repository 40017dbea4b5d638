// The grammar: every command that the parser understands, as patterns under what they mean.
// Phrasing and completion read the same table. A new way to put a command is a new row.
//
//   word      itself                  (a|b c)   one of these        [a|b c]   one, or nothing
//   THING     a slot: see `Slot`      @in/on    a preposition       @any      any preposition
//   <*>       any verb of the world   <a|b>     one of these verbs  <!a|b>    any but these
//   <=give>   this verb, untyped      WAY=up    this slot, untyped
//   ~         at the start: a loose row, which counts only where no plainer reading works
//
// Of two readings that are otherwise equal, the earlier row wins. So a world's own verbs come first.
import { type Pattern, parsePattern } from "./pattern.ts";

const GIVE = "give|offer|show|hand|present|pass|feed|sell|lend|bring|trade|return";
const THROW = "throw|toss|hurl|point|aim|wave|fire";
const LISTEN = "talk|speak|chat";
const ASK = "ask|tell|talk to|speak to|question|consult";
const ABOUT = "(about|regarding|concerning)";
/** `throw at troll` must not throw the troll. */
const NEEDS_AN_OBJECT = `take|drop|put|turn|eat|wear|pour|burn|${GIVE}|${THROW}`;

const LOOK = "(look|l|peer|peek|gaze|(have|take) (a|another) [good|close|closer|quick] look)";
const WALK = "go|exit|leave|walk|run|head|proceed|goto|hurry|wander|stroll|step|continue";
const GO = `(${WALK}|(keep|keep on|carry on) (going|walking|moving|crawling|heading)|carry on)`;
/** These mean going only where a way or a preposition follows. */
const MOVE = `(${GO}|move|return|travel|get|come|pass|cross|climb|clamber|scramble|crawl|squeeze|
  creep|sneak|slip|slide|jump|hop|swim|wade|dive|duck|drop|march|dash|hike|flee|escape) [on|back|over|through|round|around]`;
const VIA = "(@through/in/on/over/under|along|via|by|using)";
const TO_ROOM = "[back] (@to/in/on|for) ROOM";
const ONWARD = `[[back] [leading|heading] [@to] WAY] [${TO_ROOM}]`;
const LEAVE = "(exit|leave|get out|(get|go|walk|step|climb) [back] out of)";

const ROWS = {
  alone: [
    "<*>",
    `<!${NEEDS_AN_OBJECT}> @in/on/around HERE`,
    "~on <=turn on>",
    "~off <=turn off>",
    "~<wait> for TEXT",
  ],
  topic: [
    `<${LISTEN}> @to/with THING ${ABOUT} SUBJECT`,
    `<${ASK}|read> THING ${ABOUT} SUBJECT`,
    "<say|answer|whisper|shout|reply|sing> TOPIC @to THING",
    "<turn|set|tune|point|move|push> THING @to TOPIC",
    "<dial|type|enter|write|press|play|ring|call> TOPIC @on THING",
    `<${LISTEN}|${ASK}|think> ${ABOUT} SUBJECT`,
    "<say|answer|whisper|shout|yell|reply> TOPIC",
    `<!${LISTEN}|${ASK}> TOPIC`,
    "<ask> [THING] for TOPIC",
    `<*> [@to/with] THING ${ABOUT} SUBJECT`,
    `<*> ${ABOUT} SUBJECT`,
    `<!${LISTEN}|${ASK}> TOPIC @any THING`,
    "<*> [@to] THING TOPIC",
    "use THING to <*> TOPIC",
    "~<=talk> THING (,|:) SUBJECT",
  ],
  one: [
    `<${LISTEN}|listen> @to THINGS`,
    "<knock|sit> @on THINGS",
    "<*> THINGS",
    `<!${NEEDS_AN_OBJECT}> @to/at/on/in/with/through/from/over/around/against THINGS`,
    "use THING to <*>",
    "<drink|sip> @from THINGS",
    "<take> THINGS @from/in/on HERE",
    "<drop> THINGS @in/on HERE",
    "~(<put>|leave) THINGS @in/on HERE <=drop>",
    "~<put> THINGS here <=drop>",
    "~(throw|toss) (THINGS away|away THINGS) <=drop>",
    "~give THING (a|another) [good|quick] <*>",
    "~leave THINGS [behind] <=drop>",
    "~go [and] <take|drop|examine> THINGS",
    "~(go|walk) along THING <=follow>",
    "~is THING (on|off|lit|open|closed|shut|locked|empty) <=examine>",
    "~have THING <=take>",
    "~THING on <=turn on>",
    "~THING off <=turn off>",
    "~(have|take) a (drink|sip) (of|from) THING <=drink>",
    "~(say hello|say hi) @to THING <=talk>",
    "~(hello|hi) [,] THING <=talk>",
    "~(what is|what are|what's|who is|who's) THING <=examine>",
    "~how (much|many) THING (is|are) (left|there) <=examine>",
    "~what (does|do) THING look like <=examine>",
    "~what (does|do) THING say <=read>",
  ],
  shutAway: ["<take> TEXT @from THING"],
  two: [
    `<${GIVE}|tie|attach|fasten|connect|fit|add|apply> THINGS @to OTHER`,
    `<${THROW}> THINGS @at OTHER`,
    "<put|place|use|hang|lay|set|spread|pour|sprinkle|stick> THINGS @on OTHER",
    "<put|insert|dip|plant|hide|stow|store> THINGS @in OTHER",
    "<fill|refill> THINGS @from OTHER",
    "<*> THINGS @with TOOL",
    "<*> THINGS @any OTHER",
    `<${GIVE}|pay|throw|toss|read> OTHER THINGS`,
    `<!${NEEDS_AN_OBJECT}> @in/at/on THINGS @with TOOL`,
    "use TOOL (to|and) <*> [@at/on/through] THINGS",
    "@with TOOL [,] <*> THINGS",
    "~<drop> THINGS @in/on/under/behind OTHER <=put>",
    "~leave THINGS @in/on OTHER <=put>",
    "~(feed|pay) THINGS @to OTHER <=give>",
    "~(feed|pay|bribe|present) THINGS @with TOOL <=give>",
    "~(feed|pay) OTHER THINGS <=give>",
    "~<give> THINGS @to OTHER <=pay>",
    "~<give> THINGS @to OTHER <=feed>",
    "~<put|drop> THINGS down OTHER <=put>",
    "~swing THINGS @at OTHER <=attack>",
    "~(pull|fish|pluck|dig) THINGS @from OTHER <=take>",
  ],
  incomplete: [`<put|${GIVE}> THING`],
  attach: [
    "~(attach|fit|fix|mount|install|connect|fasten|screw|add) THINGS @to/on/in OTHER <=put>",
  ],
  beside: ["~(<put|drop>|leave) THINGS @with/by OTHER"],
  key: ["~(<put|turn>|try) THING @in/on OTHER"],
  lift: ["~(lift|raise|lift up|pull up) THING", "~(take|lift|remove) the lid @from THING"],
  takeFrom: ["~(<take>|pull) THINGS @from UNKNOWN"],
  use: ["(use|try|operate) THING"],
  useOn: [
    "(use|try|operate) THING @on/with/in/at/against OTHER",
    "~(apply|squirt|spray) THING @on/to OTHER",
  ],
  empty: ["~empty [out] THING"],

  look: [
    `${LOOK} [around|about|round] [HERE]`,
    "lookaround",
    `~(<examine>|search|explore|${LOOK} @any) HERE`,
    "~(where am i|what is here|what do i see|explore)",
  ],
  search: [`(search|${LOOK} @in|what (is|are) @in|what's @in) THING <=examine>`],
  examine: [
    `${LOOK} [up|down|out] [@at] THINGS <=examine>`,
    `~${LOOK} [up|down|out] @any THINGS <=examine>`,
  ],
  read: ["~read THING"],
  inventory: [
    "(inventory|i|inv)",
    "~((take|check|show) [my] inventory|items|what do i have|what am i carrying)",
    "~(check|search|look in) [my] pockets",
  ],

  leave: [`${LEAVE} [HERE]`],
  go: [
    "go ROOM",
    "go WAY",
    `[${MOVE}] [@to] WAY [${TO_ROOM}]`,
    `(${GO}|enter) ROOM`,
    `[${MOVE}] [on] ${TO_ROOM}`,
    `[${MOVE}] WAY [of|${VIA}] PASSAGE ${ONWARD}`,
    `(${MOVE}|back|) ${VIA} [WAY] PASSAGE ${ONWARD}`,
    `(enter|board|follow|cross|climb|scale) [WAY] PASSAGE ${ONWARD}`,
    `(enter|${LEAVE} [HERE]) [ROOM] ${VIA} [WAY] PASSAGE`,
    `${LEAVE} [HERE] [@to] WAY`,
    `~(take|use) [WAY] PATH ${ONWARD}`,
    `ascend WAY=up [PASSAGE] [${TO_ROOM}]`,
    `descend WAY=down [[@in] PASSAGE] [${TO_ROOM}]`,
    "~(try|explore) [@to] WAY [PATH]",
    "~(climb|clamber) out [of (HERE|PASSAGE)] WAY=up",
    "~(explore|visit|approach|try|check out) ROOM",
    `${LEAVE} HERE (@to|for) ROOM`,
    "enter (WAY|WAY=in)",
    "~climb (WAY=up|WAY=down)",
  ],
  heading: [
    `~${MOVE} WAY (@any|along|past|away from|the|a) UNKNOWN`,
    "~(climb|slide) WAY UNKNOWN",
    "~follow UNKNOWN [@to] WAY",
  ],
  back: ["back", `(${GO}|come|turn) back [the way i came]`, "~(return|retreat|run away)"],
  onward: [
    "keep going",
    `~([${GO}] (onward|onwards|forward|forwards|ahead)|${GO} on|continue|carry on)`,
  ],
  whereTo: [`~(${WALK}|enter)`],
  travel: ["travel [back] [@to] [TEXT]", "~(find|visit|revisit|return @to|back @to) TEXT"],
  elsewhere: [`(${GO}|enter) [back] [@any] [TEXT]`, `~${MOVE} (past|along) TEXT`],
  noun: ["TEXT"],
  magic: ["~[(speak|call out) [the] [magic] [word]] <=say> TOPIC"],
  written: [
    "~(say|shout|yell|speak|utter|whisper|chant|recite|cast) [the] [magic] [word] <*>",
    "~<jump|swim|fly> @over [UNKNOWN]",
    "~<swim|pray|dig> @in/at/from UNKNOWN",
  ],
  where: [
    "where (is|are|was|were) TEXT",
    "~(where's|where (can|do|did) i (find|get|leave|put|drop|see)|(look|search) for|do i have) TEXT",
  ],

  // The rest are about the game, which carries them out.
  help: [
    "(help|?) [me]",
    "~help (with|on) TEXT",
    "~(commands|verbs|instructions|h|what can i do|how (do i|to) play)",
  ],
  hint: [
    "(hint|hints)",
    "~(clue|[i am|i'm] stuck|what now|what next|what (do|should) i do [next])",
  ],
  exits: ["exits", `~(ways|directions|(list|show) exits|where can i go|${LOOK} [@to] WAY)`],
  map: ["map", "~((show|view) map|m|(i am|i'm) lost|where have i been)"],
  score: ["score", "~(full score|fullscore|how am i doing|(what is|what's) [my|the] score)"],
  about: ["(about|credits|version)"],
  again: ["(again|g|repeat)"],
  undo: ["undo"],
  restart: ["restart", "~(start over|start again|new game)"],
  save: ["save TEXT", "save"],
  restore: ["restore TEXT", "restore", "~load [game]"],
  saves: ["saves [TEXT]"],
  warnings: ["warnings [TEXT]"],
  quit: ["(quit|q)", "~((quit|end) [the] game|bye|goodbye)"],
};

export type Meaning = keyof typeof ROWS;

export interface Row {
  readonly meaning: Meaning;
  readonly pattern: Pattern;
  readonly isLoose: boolean;
}

export const GRAMMAR: readonly Row[] = Object.entries(ROWS).flatMap(([meaning, rows]) =>
  rows.map((row) => ({
    meaning: meaning as Meaning,
    pattern: parsePattern(row.replace("~", "")),
    isLoose: row.startsWith("~"),
  })),
);
