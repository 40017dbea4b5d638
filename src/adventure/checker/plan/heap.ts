/** A binary heap. Of entries with the same priority, the first in is the first out. */
export class Heap<T> {
  readonly #entries: { value: T; priority: number; turn: number }[] = [];
  #turns = 0;

  push(value: T, priority: number): void {
    const entry = { value, priority, turn: this.#turns++ };
    let at = this.#entries.length;
    for (let parent = this.#entries[(at - 1) >> 1]; parent && priority < parent.priority; ) {
      this.#entries[at] = parent;
      at = (at - 1) >> 1;
      parent = at > 0 ? this.#entries[(at - 1) >> 1] : undefined;
    }
    this.#entries[at] = entry;
  }

  pop(): T | undefined {
    const entries = this.#entries;
    const first = entries[0];
    const last = entries.pop();
    if (!last || last === first) return last?.value;
    let at = 0;
    for (let child = 1; child < entries.length; child = 2 * at + 1) {
      if (
        child + 1 < entries.length &&
        isBefore(entries[child + 1] as typeof last, entries[child] as typeof last)
      )
        child++;
      const next = entries[child] as typeof last;
      if (!isBefore(next, last)) break;
      entries[at] = next;
      at = child;
    }
    entries[at] = last;
    return first?.value;
  }
}

function isBefore(a: { priority: number; turn: number }, b: typeof a): boolean {
  return a.priority < b.priority || (a.priority === b.priority && a.turn < b.turn);
}
