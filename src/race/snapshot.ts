// Remembers the state of some objects, so that it can be put back between simulated races.
// They are restored in place, because a copy of an object would lack its `#private` fields.

/** What an object holds now, and a function that makes it hold that again. */
interface Saved {
  readonly contents: readonly unknown[];
  restore(): void;
}

/** Saves an object's own properties. */
function saveProperties(object: Record<string, unknown>): Saved {
  const keys = Object.keys(object);
  const contents = keys.map((key) => object[key]);
  const known = new Set(keys);
  const restore = () => {
    for (const key of Object.keys(object)) if (!known.has(key)) delete object[key];
    keys.forEach((key, at) => {
      // A property that has not changed may be read-only.
      if (!Object.is(object[key], contents[at])) Reflect.set(object, key, contents[at]);
    });
  };
  return { contents, restore };
}

/** Saves one object, but not those that it refers to. */
function save(object: object): Saved {
  if (object instanceof Map) {
    const entries = [...object];
    const restore = () => {
      object.clear();
      for (const [key, value] of entries) object.set(key, value);
    };
    return { contents: entries.flat(), restore };
  }
  if (object instanceof Set) {
    const contents = [...object];
    const restore = () => {
      object.clear();
      for (const value of contents) object.add(value);
    };
    return { contents, restore };
  }
  if (Array.isArray(object)) {
    const contents = [...object];
    const restore = () => {
      if (Object.isFrozen(object)) return;
      object.length = 0;
      for (const value of contents) object.push(value);
    };
    return { contents, restore };
  }
  return saveProperties(object as Record<string, unknown>);
}

/** An event emitter, such as a stream, is a link to the outside world, and must not be rewound. */
function isState(value: unknown): value is object {
  return typeof value === "object" && value !== null && !("emit" in value && "on" in value);
}

/** Saves `roots` and every object that can be reached from them. The result restores them all. */
export function snapshot(roots: readonly object[]): () => void {
  // A loop over a Set also visits what is added on the way, and visits nothing twice.
  const objects = new Set(roots);
  const all: Saved[] = [];
  for (const object of objects) {
    const saved = save(object);
    all.push(saved);
    for (const value of saved.contents) if (isState(value)) objects.add(value);
  }
  return () => {
    for (const { restore } of all) restore();
  };
}
