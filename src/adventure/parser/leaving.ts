// Where a command wants to go.
import { remembering } from "../../common/remembering.ts";
import { listedExits } from "../play/surroundings.ts";
import { perWorld } from "../rules/per-world.ts";
import { currentRoom } from "../rules/state.ts";
import { foldWay, isDirection, WAY_SYNONYMS } from "../rules/ways.ts";
import { act, type Command, oneOf, remark } from "./command.ts";
import { type Label, makeLabel, partlyNamed, whollyNamed } from "./names.ts";
import { type Scene, suggestName } from "./scene.ts";
import {
  asTyped,
  isBlank,
  toWords,
  type Words,
  withoutMarks,
  withoutPreposition,
} from "./words.ts";

const waysOf = perWorld(({ map }) => {
  const ways = map.rooms.flatMap(({ exits }) => exits.flatMap(({ way }) => way ?? []));
  return new Set(ways.map(foldWay));
});

/** Every line is tried as a place, so places' labels are kept. */
const labels = remembering<Label>(10_000);
const placeLabel = (place: string) => labels(place, () => makeLabel(place));

function goToOneOf(targets: readonly string[]): Command | undefined {
  const places = [...new Set(targets)].map((name) => ({ name }));
  return places.length > 0 ? oneOf(places, ({ name }) => act({ kind: "go", to: name })) : undefined;
}

function wayIn(words: Words): string {
  return foldWay(asTyped(withoutMarks(words)));
}

/** Leaves by the exit whose room or way is the whole of `words`. */
export function goByWholeName({ world, state }: Scene, words: Words): Command | undefined {
  const { exits } = currentRoom(world, state);
  const rooms = exits.flatMap(({ to }) => to ?? []);
  const ways = exits.flatMap(({ way }) => way ?? []);
  return (
    goToOneOf(whollyNamed(words, rooms, placeLabel)) ??
    goToOneOf(ways.filter((way) => foldWay(way) === wayIn(words)).slice(0, 1)) ??
    goToOneOf(whollyNamed(words, ways, placeLabel))
  );
}

/** Whether `words` are the whole name of a visited room, or a direction that this world uses. */
function namesSomewhereElse(scene: Scene, words: Words): boolean {
  const room = scene.world.map.find(asTyped(words));
  if (room && scene.hasVisited?.(room.name)) return true;
  return isDirection(wayIn(words)) && waysOf(scene.world).has(wayIn(words));
}

function goByPartOfName(scene: Scene, words: Words): Command | undefined {
  if (namesSomewhereElse(scene, words)) return undefined;
  const rooms = listedExits(scene.world, scene.state).map(({ to }) => to);
  const synonym = toWords(WAY_SYNONYMS.get(wayIn(words)) ?? "");
  return goToOneOf(partlyNamed(words, rooms, placeLabel)) ?? goByWholeName(scene, synonym);
}

function goAstray(scene: Scene, words: Words): Command {
  const names = listedExits(scene.world, scene.state).map(({ to }) => to);
  return act({ kind: "go", to: asTyped(words) }, suggestName(words, names));
}

/** What follows `go`, or answers "Where to?". */
export function parseDestination(scene: Scene, words: Words): Command {
  const place = withoutPreposition(words);
  return (
    goByWholeName(scene, words) ??
    goByWholeName(scene, place) ??
    goByPartOfName(scene, place) ??
    (isBlank(words) ? { kind: "where" } : goAstray(scene, place))
  );
}

/** A line with no verb is a move if it names a place that the player can know of. */
export function parseBarePlace(scene: Scene, words: Words): Command | undefined {
  if (namesSomewhereElse(scene, words)) return goAstray(scene, words);
  const part = goByPartOfName(scene, words);
  if (part || !isDirection(wayIn(words))) return part;
  return remark('No way leads there. Type "exit" to see where you can go.');
}
