/** Thrown on a move to a room that does not exist, or is not an exit from here. */
export class RoomNotFoundError extends Error {
  override name = "RoomNotFoundError";
  /** The room's name, as it was typed. */
  readonly roomName: string;

  constructor(roomName: string) {
    super(`Invalid Room: ${roomName} -> Room not found`);
    this.roomName = roomName;
  }
}
