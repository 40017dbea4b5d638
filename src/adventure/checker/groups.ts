/** A key → the things filed under it. Filing one twice running files it once. */
export class Groups<Key, Value> {
  readonly #lists = new Map<Key, Value[]>();

  add(key: Key, value: Value): void {
    const list = this.#lists.get(key);
    if (!list) this.#lists.set(key, [value]);
    else if (list.at(-1) !== value) list.push(value);
  }

  get(key: Key): readonly Value[] {
    return this.#lists.get(key) ?? [];
  }

  keys(): Iterable<Key> {
    return this.#lists.keys();
  }
}
