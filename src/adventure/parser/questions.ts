// Questions that the player asks of the game. They are answered from what the player has seen.
import { quoted } from "../../common/text.ts";
import { noticedItems } from "../play/surroundings.ts";
import { the, theThingIs } from "../play/wording.ts";
import { outermostPlace } from "../rules/places.ts";
import { act, type Command, meta, remark } from "./command.ts";
import { itemsMeant, labelOf, named, type Scope } from "./scope.ts";
import { plainly, type Words, withoutMarks } from "./tokens.ts";
import { knownRoomsNamed, lastSeen, type Sighting } from "./travel.ts";

const WHERE_IS =
  /^(where (is|are|was|were)|where's|where (can|do|did) i (find|get|leave|put|drop|see)|(look|search|hunt) for) ((some |any )?more |any |another )?/;

/** Answers `where is the lamp?` from what the player has seen. Undefined for any other words. */
export function parseWhereIs(scope: Scope, words: Words): Command | undefined {
  const { world, state } = scope;
  const asking = WHERE_IS.exec(plainly(words))?.[0].trim();
  if (!asking) return undefined;
  const noun = withoutMarks(words).slice(asking.split(" ").length);
  const seen = lastSeen(scope, noun);
  // The whole name of something seen elsewhere beats part of a name here.
  const [meant] = named(
    noun,
    [...noticedItems(world, state), ...(seen ? [seen.item] : [])],
    labelOf,
  );
  const here = noticedItems(world, state).find((item) => item === meant);
  const [room] = knownRoomsNamed(scope, noun);
  if (room && meant?.fixed !== false) {
    const advice = `Type ${quoted(`travel ${room.displayName}`)} to walk there.`;
    return remark(room.name === state.room ? "You are there already." : advice);
  }
  if (here) {
    const isCarried = outermostPlace(world, state, here.name).kind === "inventory";
    return remark(isCarried ? `You are carrying ${the(here)}.` : `${theThingIs(here)} here.`, here);
  }
  const advice = `Keep exploring${world.show.hints ? ', or type "hint"' : ""}.`;
  return remark(seen ? whereSeen(seen) : `You have seen nothing by that name. ${advice}`);
}

export function whereSeen({ item, room }: Sighting): string {
  return `You last saw ${the(item)} at ${quoted(room.displayName)}.`;
}

const ABOUT_A_THING =
  /^(what|what's|which|who|whose|why|is|are|does|how (?!(do|can|to|should) ))\b/;
const ABOUT_PROGRESS = /^(how am i doing|(what|what's|which|how many) .*\b(left|missing|to find))$/;

/** `how much oil is left?` examines the one thing that it names. Undefined for any other words. */
export function parseQuestion(scope: Scope, words: Words): Command | undefined {
  const question = plainly(words);
  if (!ABOUT_A_THING.test(question)) return undefined;
  const noticed = noticedItems(scope.world, scope.state);
  const bare = withoutMarks(words);
  // Short words such as "of" and "in" may be parts of names.
  const nouns = bare
    .slice(1)
    .filter(({ word }) => word.length > 2 && !/^th(is|at|e.e|em)$/.test(word));
  const meant = nouns.map((noun) => itemsMeant(scope, [noun]).filter((it) => noticed.includes(it)));
  const [item, other] = new Set(meant.filter(({ length }) => length === 1).flat());
  if (item && !other) return act({ kind: "examine", item: item.name });
  return !scope.world.strict && ABOUT_PROGRESS.test(question) ? meta("score") : undefined;
}
