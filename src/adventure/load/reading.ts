// What one reading of a world file has learnt so far.
import type { Item } from "../item.ts";
import type { Award, Move } from "../rules/script.ts";
import { SourceLines, type WorldPart } from "../rules/world.ts";
import { Flags, Names } from "./names.ts";
import type { Located, Report } from "./report.ts";
import type { Node } from "./tree.ts";
import { Vocabulary } from "./vocabulary.ts";

export const ADD_THE_LINE = 'Add the line "format: 2" at the top of the file.';

export class Reading {
  readonly report: Report;
  readonly format: 1 | 2;
  readonly rooms: Names;
  readonly items: Names;
  readonly counters: Names;
  readonly timers: Names;
  readonly flags = new Flags();
  readonly vocabulary: Vocabulary;
  readonly lines = new SourceLines();
  /** Item → where the file first places it, in the order of the file. */
  readonly placed = new Map<string, { at: Located; inRoom: boolean }>();
  /** The items that exits name as their doors. */
  readonly doors = new Set<string>();
  /** The items that several rooms list. */
  readonly inSeveralRooms = new Set<string>();
  /** Every `move` of every outcome. */
  readonly moves: (Move & { at: Located })[] = [];
  /** By the node of the number, which an outcome shares with its aliases. */
  readonly awards = new Map<Node, Award>();
  readonly startedTimers = new Set<string>();
  /** Checks of what the file says about an item. They wait until all items have been read. */
  readonly itemChecks: { name: string; check: (item: Item) => void }[] = [];

  constructor(report: Report, format: 1 | 2) {
    this.report = report;
    this.format = format;
    this.rooms = new Names("room", report);
    this.items = new Names("item", report);
    this.counters = new Names("counter", report);
    this.timers = new Names("timer", report);
    this.vocabulary = new Vocabulary(report, format);
  }

  /** Reports the fault that `faultOf` finds in the item, if any, once that has been read. */
  checkItem(name: string, at: Located, faultOf: (item: Item) => string | false): void {
    const check = (item: Item) => {
      const fault = faultOf(item);
      if (fault) this.report.error(at, fault);
    };
    this.itemChecks.push({ name, check });
  }

  /** Keeps the line on which a part of the world is written, and gives the part back. */
  located<Part extends WorldPart>(part: Part, at: Located): Part {
    return this.lines.note(part, this.report.lineOf(at));
  }
}
