import type { Room } from "./room.ts";
import { RoomNotFoundError } from "./room-not-found-error.ts";

/** All the rooms. It finds one by its name, in any letter case. */
export class AdventureMap {
  private readonly rooms = new Map<string, Room>();

  constructor(rooms: Room[]) {
    for (const room of rooms) this.rooms.set(room.name.toLowerCase(), room);
  }

  /** @throws RoomNotFoundError if no room has this name. */
  getRoom(name: string): Room {
    const room = this.rooms.get(name.toLowerCase());
    if (room === undefined) throw new RoomNotFoundError(name);
    return room;
  }

  /** @throws RoomNotFoundError unless an exit of `from` leads to a room of this name. */
  getNeighbour(from: Room, name: string): Room {
    const room = this.getRoom(name);
    if (!from.exits.includes(room.name)) throw new RoomNotFoundError(name);
    return room;
  }
}
