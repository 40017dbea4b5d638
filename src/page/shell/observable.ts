// A value that lives outside any component, and redraws those that use it.
import { useLayoutEffect, useState } from "preact/hooks";

export class Observable<T> {
  #value: T;
  readonly subscribers = new Set<(value: T) => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    for (const subscriber of this.subscribers) subscriber(value);
  }
}

export function useObservable<T>(observable: Observable<T>): T {
  const [, setSeen] = useState(observable.value);
  useLayoutEffect(() => {
    observable.subscribers.add(setSeen);
    // It may have changed between the drawing and now.
    setSeen(observable.value);
    return () => void observable.subscribers.delete(setSeen);
  }, [observable]);
  return observable.value;
}
