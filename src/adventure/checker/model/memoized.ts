// Small tools for tables that are worked out from a model.

/** `compute`, made to work out its result for each key only once. */
export function memoized<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** Lists each value under each of its keys, and gives a function that looks a key up. */
export function indexed<Key, Value>(
  values: Iterable<Value>,
  keysOf: (value: Value) => Iterable<Key>,
): (key: Key) => readonly Value[] {
  const lists = new Map<Key, Value[]>();
  for (const value of values)
    for (const key of keysOf(value)) if (!lists.get(key)?.push(value)) lists.set(key, [value]);
  return (key) => lists.get(key) ?? [];
}

/** Adds to a set, and tells whether the value was new to it. */
export const isAdded = <T>(set: Set<T>, value: T) => set.size < set.add(value).size;
