// Memoization: a cache for results that depend on their key alone.

/** Gives a function that does each key's `work` once. Past `capacity` keys, it starts afresh. */
export function remembering<T>(capacity: number): (key: string, work: () => T) => T {
  const results = new Map<string, T>();
  return (key, work) => {
    const result = results.get(key) ?? work();
    if (results.size >= capacity) results.clear();
    results.set(key, result);
    return result;
  };
}
