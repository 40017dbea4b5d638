// Words that name no exit: a distant room, a thing, or nothing that the player knows of.
import { quoted } from "../../common/text.ts";
import { outermostPlace } from "../rules/places.ts";
import { theOrThat } from "../rules/surroundings.ts";
import { goesTo } from "../rules/ways.ts";
import { act } from "./command.ts";
import { VAGUENESS } from "./names.ts";
import { candidatesFor, itemsNamed, pronounIn } from "./nouns.ts";
import {
  directionIn,
  exitsDeclaredBy,
  going,
  isHere,
  leavingBy,
  waysUsed,
  whichWay,
} from "./places.ts";
import { type Clause, type Reading, saying } from "./ranking.ts";
import type { Scope } from "./scope.ts";
import { suggestPlace } from "./suggestions.ts";
import { asTyped, plainly, type Words, wordAt } from "./tokens.ts";
import { knownRoomsNamed, lastSeen, travelling, travellingTo, whereSeen } from "./travel.ts";
import { isVerb } from "./verbs.ts";
import { NEGATION } from "./vocabulary.ts";

export function unknownPlace(scope: Scope, words: Words): Reading {
  const advice = suggestPlace(scope, words) || ' Type "exits" or "map" to see where you can go.';
  const text = `You know of no place called ${quoted(asTyped(words))}.${advice}`;
  return { ...saying(text, "unknown"), vagueness: words.length };
}

/** In a strict world, a place that is no exit is left for the rules to refuse. */
function refusedMove(scope: Scope, words: Words): Reading {
  const typed = asTyped(words);
  const hasRoute = travelling(scope, words).some(({ command }) => command.kind === "act");
  let advice = hasRoute ? `Type "travel ${typed}" to walk there.` : suggestPlace(scope, words);
  if (plainly(words) === "back") advice = 'Type "back" to return the way you came.';
  // The rules would accept a room's key, which the player may never have been shown.
  const isKey = scope.tryOut({ kind: "go", to: typed }).fit !== "futile";
  const command = act({ kind: "go", to: isKey ? quoted(typed) : typed }, advice);
  return { command, fit: "unknown", vagueness: words.length };
}

/** `go` to something that is no neighbouring room. */
export function elsewhere({ scope, match, words, text }: Clause): Reading[] {
  const { world, state } = scope;
  if (words.length === 1) return [{ command: { kind: "where" }, fit: "hindered", looseness: 1 }];
  if (text.length === 0) return [{ ...whichWay(scope), fit: "unknown", vagueness: words.length }];
  if (world.strict) return [refusedMove(scope, text)];
  // `leave the church` must not walk there.
  if (/^(exit|leave)$/.test(wordAt(words, 0)) && !match.preposition) {
    return [{ ...whichWay(scope), fit: "unknown", vagueness: text.length - 0.5 }];
  }
  const isToward = match.preposition === "to";
  const [item] = knownRoomsNamed(scope, text, VAGUENESS.whole)[0] ? [] : itemsNamed(scope, text);
  if (item) {
    // To go to a building is to go in, but to go to a window is not to climb through it.
    const inside = exitsDeclaredBy(scope, item).filter(
      (exit) => isToward && !item.isDoor && goesTo(exit, "in"),
    );
    const thing = theOrThat(world, state, item);
    const reply = isToward
      ? `You can reach ${thing} from where you are.`
      : `You find no way to go by ${thing}.`;
    return [...leavingBy(scope, inside), { ...saying(reply, "futile", item), preference: 1 }];
  }
  const journeys =
    isToward || !match.preposition || match.preposition === "in" ? travelling(scope, text) : [];
  return [...journeys.map((each) => ({ ...each, looseness: 1 })), unknownPlace(scope, text)];
}

/** A command with no verb: a place is gone to, and a thing needs a verb. */
export function noun({ scope, text }: Clause): Reading[] {
  const { world, past } = scope;
  const isAVerb = isVerb(world, plainly(text));
  const things = candidatesFor(scope, text).map(({ item, vagueness }) => {
    const reply = `Say what to do with ${scope.the(item)}, as in "examine ${asTyped(text)}".`;
    // Unlisted scenery often stands for a room, seen from here.
    const isBackdrop = item.fixed && !item.listed;
    const fit = isAVerb || isBackdrop || vagueness > VAGUENESS.part ? "futile" : "hindered";
    return { ...saying(reply, fit, item), vagueness, looseness: Number(isAVerb) };
  });
  const near = going(scope, { slots: [["ROOM", text]] }).filter(
    ({ trial, vagueness }) => trial && !(isAVerb && vagueness),
  );
  if (near.length > 0) return [...near, ...things];
  if (directionIn(text) && !isAVerb) {
    const isUsed = waysUsed(world).has(directionIn(text) ?? "");
    const reply = 'No way leads there. Type "exits" to see where you can go.';
    return [isUsed ? refusedMove(scope, text) : saying(reply, "unknown")];
  }
  if (!world.strict) {
    const far = travellingTo(
      scope,
      knownRoomsNamed(scope, text, isAVerb ? VAGUENESS.whole : undefined),
    );
    return [
      ...things,
      ...far
        .map((each) => ({ ...each, looseness: 3 }))
        .filter(({ fit }) => fit !== "needless" || !things[0]),
    ];
  }
  const visited = knownRoomsNamed(scope, text, VAGUENESS.whole).filter(({ name }) =>
    past.lastVisits.some(({ room }) => room === name),
  );
  return visited.length > 0 ? [...things, refusedMove(scope, text)] : things;
}

/** Answers `where is the lamp?` from what the player has seen. */
export function where({ scope, text }: Clause): Reading[] {
  const { world, state } = scope;
  const [[here], [room], seen] = [
    itemsNamed(scope, text),
    knownRoomsNamed(scope, text),
    lastSeen(scope, text),
  ];
  if (room && (here ?? seen?.item)?.fixed !== false) {
    const advice = `Type ${quoted(`travel ${room.displayName}`)} to walk there.`;
    return [saying(room.name === state.room ? "You are there already." : advice, "works")];
  }
  if (here) {
    const isCarried = outermostPlace(world, state, here.name).kind === "inventory";
    return [
      saying(
        isCarried ? `You are carrying ${scope.the(here)}.` : `You can see ${scope.the(here)} here.`,
        "works",
        here,
      ),
    ];
  }
  const advice = `Keep exploring${world.show.hints ? ', or type "hint"' : ""}.`;
  return [
    saying(seen ? whereSeen(scope, seen) : `You don't know where that is. ${advice}`, "works"),
  ];
}

/** Whether `words` name something here or another known room, or say more than a place. */
export function isKnown(scope: Scope, words: Words): boolean {
  if (NEGATION.test(plainly(words)) || pronounIn(scope, words)) return true;
  if (isHere(scope, words)) return false;
  const isTelling = (word: Words) => directionIn(word) || itemsNamed(scope, word).length > 0;
  return words.some((word) => isTelling([word])) || knownRoomsNamed(scope, words).length > 0;
}
