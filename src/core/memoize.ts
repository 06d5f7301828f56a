/**
 * The slot in which a file, an object or a cluster keeps what is worked out from it. There are thousands of these, and
 * entries in a WeakMap for each of them cost a fifth of a large run.
 */
export const CACHE = Symbol('cache');

export interface Cacheable {
  [CACHE]?: Cache;
}

interface Cache {
  /** A copy of the owner has the same slot, and must not use it. */
  owner: object;
  compute: object;
  value: unknown;
  next: Cache | undefined;
}

/** Computes once for each argument, and lets the result go when the argument does. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V;
export function memoize(compute: (key: Cacheable) => unknown): (key: Cacheable) => unknown {
  const withoutSlot = cachedIn(new WeakMap(), compute);
  return (key) => {
    const first = key[CACHE];
    if (first === undefined && !(CACHE in key)) return withoutSlot(key);
    const own = first?.owner === key ? first : undefined;
    if (own?.compute === compute) return own.value;
    for (let before = own; before?.next; before = before.next) {
      const entry = before.next;
      if (entry.compute !== compute) continue;
      // A cluster has about a hundred entries, and a rule asks for the same few in a loop.
      before.next = entry.next;
      entry.next = own;
      key[CACHE] = entry;
      return entry.value;
    }
    const value = compute(key);
    const latest = key[CACHE];
    key[CACHE] = { owner: key, compute, value, next: latest?.owner === key ? latest : undefined };
    return value;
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
