import { foldName } from "../common/text.ts";
import type { Exit, Room } from "./room.ts";
import { RoomNotFoundError } from "./room-not-found-error.ts";
import { foldWay, waysOf } from "./rules/ways.ts";

/** All the rooms of a world. Names ignore letter case and Unicode composition. */
export class AdventureMap {
  readonly rooms: readonly Room[];
  readonly #byName = new Map<string, Room>();

  constructor(rooms: readonly Room[]) {
    this.rooms = rooms;
    // The rules always use the canonical spelling. It is a key too, so that they skip the slow folding.
    for (const room of rooms) this.#byName.set(foldName(room.name), room).set(room.name, room);
  }

  /** The room of that name, if there is one. */
  find(name: string): Room | undefined {
    return this.#byName.get(name) ?? this.#byName.get(foldName(name));
  }

  /** @throws RoomNotFoundError */
  room(name: string): Room {
    const room = this.find(name);
    if (!room) throw new RoomNotFoundError(name);
    return room;
  }

  /**
   * The exits of the room `from` that lead to the room `target` or, failing that, go that way.
   * @throws RoomNotFoundError if there are none.
   */
  exitsToward(from: string, target: string): Exit[] {
    const { exits } = this.room(from);
    const room = this.find(target);
    const toRoom = room ? exits.filter(({ to }) => to && this.find(to) === room) : [];
    if (toRoom.length > 0) return toRoom;
    const thatWay = exits.filter((exit) => waysOf(exit).map(foldWay).includes(foldWay(target)));
    if (thatWay.length === 0) throw new RoomNotFoundError(target);
    return thatWay;
  }
}
