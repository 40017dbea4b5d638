/** The player asked for a room that does not exist, or is not next to this one. */
export class RoomNotFoundError extends Error {
  override name = "RoomNotFoundError";

  constructor(roomName: string) {
    super(`Invalid Room: ${roomName} -> Room not found`);
  }
}
