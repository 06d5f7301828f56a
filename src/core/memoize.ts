/**
 * The slot in which a file, an object or a cluster keeps what is worked out from it. There are thousands of these, and
 * entries in a WeakMap for each of them cost a fifth of a large run.
 */
export const CACHE = Symbol('cache');

export interface Cacheable {
  [CACHE]?: Cache;
}

class Cache {
  /** A copy of the owner has the same slot, and must not use it. */
  readonly owner: object;
  private results: { compute: object; value: unknown }[] = [];

  constructor(owner: object) {
    this.owner = owner;
  }

  resultOf<K, V>(compute: (key: K) => V, key: K): V;
  resultOf(compute: (key: unknown) => unknown, key: unknown): unknown {
    for (const result of this.results) if (result.compute === compute) return result.value;
    const value = compute(key);
    // `push` would make room for seventeen.
    this.results = this.results.concat({ compute, value });
    return value;
  }
}

const hasSlot = (key: object): key is Cacheable => CACHE in key;

/** Computes once for each argument, and lets the result go when the argument does. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const withoutSlot = cachedIn(new WeakMap(), compute);
  return (key) => {
    if (!hasSlot(key)) return withoutSlot(key);
    const cache = key[CACHE]?.owner === key ? key[CACHE] : new Cache(key);
    key[CACHE] = cache;
    return cache.resultOf(compute, key);
  };
}

/** The same for any argument. The results go with the function, or all at once when there are `limit` of them. */
export function memoizeByValue<K, V>(compute: (key: K) => V, limit = Infinity): (key: K) => V {
  const results = new Map<K, { value: V }>();
  return cachedIn(results, (key) => {
    if (results.size >= limit) results.clear();
    return compute(key);
  });
}

function cachedIn<K, V>(
  results: { get(key: K): { value: V } | undefined; set(key: K, result: { value: V }): unknown },
  compute: (key: K) => V,
): (key: K) => V {
  return (key) => {
    let result = results.get(key);
    if (!result) {
      result = { value: compute(key) };
      results.set(key, result);
    }
    return result.value;
  };
}

/** As `memoize`, for as long as the further arguments stay what they were the last time. */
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

export function once<V>(compute: () => V): () => V {
  let result: { value: V } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

export const defineLazily = (object: object, key: string, compute: () => unknown): unknown =>
  Object.defineProperty(object, key, { get: once(compute), enumerable: true });
