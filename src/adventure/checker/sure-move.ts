// Thirty doors can be opened in too many orders to try. But a move that can always be made later,
// and that no other move notices, may as well be made now, and be the only one tried.

import type { Outcome } from "../rules/script.ts";
import { itemNamed } from "../rules/state.ts";
import type { Atlas, Position } from "./atlas.ts";
import { type Attempt, Spreads, UNCONFINED } from "./attempt.ts";
import { type Knowledge, knowing, may } from "./claims.ts";
import { isReplaced } from "./clauses.ts";
import { Judge } from "./judge.ts";
import { Meantime } from "./meantime.ts";
import { HERE, INVENTORY, NOWHERE } from "./places.ts";
import type { Rule } from "./rulebook.ts";
import type { Variable } from "./variables.ts";

export function sureMove(atlas: Atlas, position: Position): Attempt | undefined {
  const { liveness, zone } = position;
  if (liveness.isCrowded) return undefined;
  const gathered = new Spreads(atlas.book.world, position).first;
  const judge = new Judge(atlas.book, liveness);
  const judged = new Set<Rule>();
  for (const rule of liveness.rules) {
    if (!rule.action || judged.has(rule) || !isOneWay(atlas, position, rule)) continue;
    const rooms = zone.rooms.filter((room) => room === (rule.room ?? room));
    const room = rooms.find((each) => {
      atlas.budget.spend(rule.cost);
      return judge.fires(rule, { ...gathered, room: each });
    });
    if (room === undefined) continue;

    const twins = new Set(liveness.rules.filter((other) => areTwins(rule, other)));
    for (const twin of twins) judged.add(twin);
    const meantime = new Meantime(atlas, position, gathered, twins);
    if (isUnnoticed(meantime, rule) && staysPossible(meantime, rule, room)) {
      return { rule, action: rule.action, room, confined: UNCONFINED };
    }
  }
  return undefined;
}

/**
 * The effect must be the same in every room, and leave the player there. The rest is only a quick
 * sieve: `Moves` sees to it that the move really can't be taken back.
 */
function isOneWay({ book }: Atlas, { liveness }: Position, { kind, effect }: Rule): boolean {
  const { once, move = [], set = [], go, win, lose } = effect;
  if (kind !== "verb" || (go ?? win ?? lose) !== undefined) return false;
  if (move.some(({ to }) => to === HERE)) return false;
  const staysSet = (flag: string) =>
    book.writers
      .get(book.variables.named("flag", flag))
      .every((writer) => !writer.effect.clear?.includes(flag) || !liveness.isLive(writer));
  return once || set.some(staysSet) || move.some(({ to }) => to === NOWHERE);
}

/** Authors give one deed many verbs. A `once` outcome has no twin, since it spends only itself. */
function areTwins(rule: Rule, other: Rule): boolean {
  if (rule.effect === other.effect) return true;
  // A `once` comes first among what a rule writes.
  if (other.writes[0] !== rule.writes[0]) return false;
  const changes = ({ move, set, clear, add, go, win, lose }: Outcome) =>
    JSON.stringify([move, set, clear, add, go, win, lose]);
  return changes(rule.effect) === changes(other.effect);
}

/** Whether all that can happen before it would go the same way after it. */
function isUnnoticed(meantime: Meantime, { writes }: Rule): boolean {
  const { book, position, outlook } = meantime;
  // These need not be possible now: it is enough that the move could set them off.
  const liesInWait = ({ kind, room = "" }: Rule) =>
    (kind === "enter" || kind === "interrupt" || kind === "light") && outlook.rooms.has(room);
  const notices = (variable: Variable) => (rule: Rule) =>
    position.liveness.isLive(rule) &&
    (outlook.allows(rule) || liesInWait(rule)) &&
    !meantime.isShuffling(rule, variable);
  // A rule that would change nothing now, such as one that clears a clear flag, may undo the move.
  return writes.every(
    (variable) =>
      meantime.isOnlyShuffled(variable) && !book.readers.get(variable).some(notices(variable)),
  );
}

/** Whether, whatever happens first, the player can come back with all that the move needs. */
function staysPossible(meantime: Meantime, rule: Rule, room: string): boolean {
  const { book, position, terrain, rooms } = meantime;
  const { loose } = position.zone;
  const lightRules = book.rulesIn.get(room).filter(({ kind }) => kind === "light");
  const reads = [rule, ...lightRules].flatMap((each) => each.reads);
  if (!reads.every((variable) => meantime.leavesAlone(variable))) return false;
  if (!terrain.isQuiet(room) || !meantime.hasWayBackTo(room)) return false;

  const tools = reads.flatMap((variable) =>
    variable.kind === "item" && loose.has(variable.name) ? variable.name : [],
  );
  if (tools.length === 0) return true;
  if (!rooms.every((each) => terrain.isQuiet(each))) return false;

  const dark = rooms.filter((each) => !terrain.isLit(each));
  const lamps = dark.length === 0 ? [] : [...loose.keys()].filter((item) => book.lamps.has(item));
  const supposing = (items: readonly string[], place: string): Knowledge => {
    const known = knowing(book.world, position.state, () => place);
    return (fact, ...rest) =>
      "item" in fact && items.includes(fact.item)
        ? known(fact, ...rest)
        : terrain.known(fact, ...rest);
  };
  const canBeFetched = (item: string) =>
    meantime.leavesAlone(book.variables.named("item", item)) &&
    !may(isReplaced(itemNamed(book.world, item), "take"), true, terrain.known) &&
    dark.every((each) =>
      terrain.isLit(
        each,
        lamps.includes(item) ? supposing([item], each) : supposing(lamps, INVENTORY),
      ),
    );
  return [...tools, ...lamps].every(canBeFetched);
}
