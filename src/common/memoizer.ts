// Memoization: a cache for results that depend on their key alone.

/** Gives a function that does each key's `work` once. Past `capacity` keys, it starts afresh. */
export function memoizer<T>(capacity: number): (key: string, work: () => T) => T {
  const results = new Map<string, T>();
  return (key, work) => {
    if (results.has(key)) return results.get(key) as T;
    const result = work();
    if (results.size >= capacity) results.clear();
    results.set(key, result);
    return result;
  };
}
