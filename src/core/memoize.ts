/** Computes once for each argument, and lets the result go when the argument does. */
export const memoize = <K extends object, V>(compute: (key: K) => V): ((key: K) => V) =>
  cachedIn(new WeakMap(), compute);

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
  const results = new WeakMap<K, { more: More; value: V }>();
  return (key, ...more) => {
    let last = results.get(key);
    if (!last?.more.every((argument, index) => argument === more[index])) {
      last = { more, value: compute(key, ...more) };
      results.set(key, last);
    }
    return last.value;
  };
}

export function once<V>(compute: () => V): () => V {
  let result: { value: V } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}
