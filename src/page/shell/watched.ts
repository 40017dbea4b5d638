// A value that lives outside any component, and redraws those that use it.
import { useLayoutEffect, useState } from "preact/hooks";

export class Watched<T> {
  #value: T;
  readonly watchers = new Set<(value: T) => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    for (const watcher of this.watchers) watcher(value);
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, setSeen] = useState(watched.value);
  useLayoutEffect(() => {
    watched.watchers.add(setSeen);
    // It may have changed between the drawing and now.
    setSeen(watched.value);
    return () => void watched.watchers.delete(setSeen);
  }, [watched]);
  return watched.value;
}
