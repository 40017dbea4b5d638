// What one reading of a world file has learnt so far.
import { Flags, Names } from "./names.ts";
import type { Located, Report } from "./report.ts";
import { Vocabulary } from "./vocabulary.ts";

export class Reading {
  readonly report: Report;
  readonly rooms: Names;
  readonly items: Names;
  readonly counters: Names;
  readonly flags = new Flags();
  readonly vocabulary: Vocabulary;
  /** Item → where the file places it, in the order of the file. */
  readonly placed = new Map<string, Located>();
  /** Wherever an item is put in the player's hands, which is a fault if it proves to be fixed. */
  readonly handedOver: { item: string; at: Located }[] = [];

  constructor(report: Report) {
    this.report = report;
    this.rooms = new Names("room", report);
    this.items = new Names("item", report);
    this.counters = new Names("counter", report);
    this.vocabulary = new Vocabulary(report);
  }
}
