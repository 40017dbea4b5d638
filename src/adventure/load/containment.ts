// The limits on where items may be, checked for every `holds` and `move` that could break them.
// They keep the tree of places shallow and free of cycles, which the rules and the checker rely on.
import { quoted } from "../../common/text.ts";
import type { Item } from "../item.ts";
import type { Reading } from "./reading.ts";
import type { Located } from "./report.ts";

/** A `holds` or a `move` that puts `item` in or on `container`. */
interface Nesting {
  readonly item: Item;
  readonly container: Item;
  readonly at: Located;
}

const NESTING_RULE = "A container can be inside another only if that is fixed and lies in a room.";

export function checkContainment(items: ReadonlyMap<string, Item>, reading: Reading): void {
  const { report, moves, inSeveralRooms } = reading;
  const movable = moves.filter(({ item, at }) => {
    const isDoor = items.get(item)?.isDoor;
    if (!isDoor && !inSeveralRooms.has(item)) return true;
    const cause = isDoor ? "is a door" : "is in several rooms";
    return report.error(at, `${quoted(item)} ${cause}, so it cannot be moved.`);
  });
  const written = [
    ...[...items.values()].flatMap(({ name: to, holds = [] }) =>
      holds.map((item) => ({ item, to, at: reading.placed.get(item)?.at })),
    ),
    ...movable.filter(({ inside }) => inside),
  ];
  const nestings = written.flatMap(({ at, ...names }) => {
    const [item, container] = [items.get(names.item), items.get(names.to)];
    return item && container?.holds && at ? [{ item, container, at }] : [];
  });

  const everInside = new Set(nestings.map(({ item }) => item));
  const everInRoom = new Set([
    ...[...reading.placed].flatMap(([item, { inRoom }]) => (inRoom ? item : [])),
    ...moves.flatMap(({ item, to, inside }) => (inside || to === "nowhere" ? [] : item)),
  ]);
  const isPortableContainer = (item?: Item) => item?.holds !== undefined && !item.fixed;
  const anyIsPortable = [...items.values()].some(isPortableContainer);
  /** Whether the player could put a container in it while it lies in a room. */
  const couldBeGivenOne = ({ name, fixed, accepts }: Item) =>
    fixed &&
    everInRoom.has(name) &&
    (accepts?.some((each) => isPortableContainer(items.get(each))) ?? anyIsPortable);

  const faultOf = ({ item, container }: Nesting): string | undefined => {
    const [inner, outer] = [quoted(item.name), quoted(container.name)];
    if (item === container) return `${inner} cannot be inside itself.`;
    if (item.isDoor) return `${inner} is a door, so it cannot be inside ${outer}.`;
    if (item.fixed && !container.fixed) {
      return `${inner} is fixed, so it cannot be inside ${outer}, which can be carried.`;
    }
    if (!item.holds) return undefined;
    if (!container.fixed) return `${NESTING_RULE} ${outer} is not fixed.`;
    if (everInside.has(container))
      return `${NESTING_RULE} ${outer} can itself be inside something.`;
    if (!couldBeGivenOne(item)) return undefined;
    return `${NESTING_RULE} The player could first put one in ${inner}. Limit it with "accepts".`;
  };
  for (const nesting of nestings) {
    const fault = faultOf(nesting);
    if (fault) report.error(nesting.at, fault);
  }
}
