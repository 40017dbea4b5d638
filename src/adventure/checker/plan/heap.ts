interface HeapEntry<T> {
  readonly value: T;
  readonly priority: number;
  readonly arrival: number;
}

const isBefore = <T>(a: HeapEntry<T>, b: HeapEntry<T>) =>
  (a.priority - b.priority || a.arrival - b.arrival) < 0;

/** A binary heap. Of entries with the same priority, the first in is the first out. */
export class Heap<T> {
  readonly #entries: HeapEntry<T>[] = [];
  #arrivals = 0;

  push(value: T, priority: number): void {
    const entries = this.#entries;
    const entry = { value, priority, arrival: this.#arrivals++ };
    let at = entries.length;
    for (; at > 0; at = (at - 1) >> 1) {
      const parent = entries[(at - 1) >> 1] as HeapEntry<T>;
      if (isBefore(parent, entry)) break;
      entries[at] = parent;
    }
    entries[at] = entry;
  }

  pop(): T | undefined {
    const entries = this.#entries;
    const [first] = entries;
    const last = entries.pop();
    if (!last || last === first) return last?.value;
    let at = 0;
    for (;;) {
      const [left, right] = [entries[2 * at + 1], entries[2 * at + 2]];
      const child = left && right && isBefore(right, left) ? right : left;
      if (!child || isBefore(last, child)) break;
      entries[at] = child;
      at = 2 * at + (child === left ? 1 : 2);
    }
    entries[at] = last;
    return first?.value;
  }
}
