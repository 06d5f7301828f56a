/** Lets a subclass put its private fields on an object that it did not create. */
class Guest {
  constructor(host: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is the purpose of this class
    return host;
  }
}

/** An object's results, kept on the object itself where nothing else can see or copy them. */
class Results extends Guest {
  readonly #all: unknown[] = [];

  static of<V>(host: object): V[];
  static of(host: object): unknown[] {
    return (#all in host ? host : new Results(host)).#all;
  }
}

/**
 * Computes once for each argument, and lets the result go when the argument does. For functions at the top of a module.
 * It avoids a WeakMap, whose entry for each view of each cluster kept finished clusters alive and slowed every collection.
 */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  return (key) => {
    const results = Results.of<{ compute: object; value: V }>(key);
    for (const result of results) if (result.compute === compute) return result.value;
    const value = compute(key);
    results.push({ compute, value });
    return value;
  };
}

/** The same, as long as the further arguments stay what they were the last time. */
export function memoizeLast<K extends object, More extends readonly unknown[], V>(
  compute: (key: K, ...more: More) => V,
): (key: K, ...more: More) => V {
  const slotOf = memoize((_: K): { last?: { more: More; value: V } } => ({}));
  return (key, ...more) => {
    const slot = slotOf(key);
    if (!slot.last?.more.every((argument, index) => argument === more[index]))
      slot.last = { more, value: compute(key, ...more) };
    return slot.last.value;
  };
}

/** The same for a function that lives less long than its arguments: the results go with it. */
export function memoizeByValue<K, V>(compute: (key: K) => V): (key: K) => V {
  const results = new Map<K, { value: V }>();
  return (key) => {
    let result = results.get(key);
    if (!result) {
      result = { value: compute(key) };
      results.set(key, result);
    }
    return result.value;
  };
}

export function once<V>(compute: () => V): () => V {
  let result: { value: V } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}
