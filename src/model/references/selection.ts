// What label selectors select among the files.
import { groupBy } from '../../core/collections.ts';
import { memoize, memoizeByValue } from '../../core/memoize.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { type Labels, labelsAt, meets, type Requirement } from '../label-selectors.ts';
import { resourcesOf } from '../resources.ts';
import { podLabelsOf } from '../views/backends.ts';
import { type PodTemplate, podTemplates } from '../views/pods.ts';
import { knownNamespace } from './providers.ts';

/** With no namespace, it searches all. An item that has none may be in any. */
export type Selection<Item> = (namespace: string | undefined, selector: readonly Requirement[]) => readonly Item[];

function selection<Item>(
  items: readonly Item[],
  ownerOf: (item: Item) => Resource,
  labelsOf: (item: Item) => Labels,
): Selection<Item> {
  const filed = items.map((item) => ({ item, labels: labelsOf(item) }));
  const byNamespace = groupBy(filed, ({ item }) => knownNamespace(ownerOf(item).namespace) ?? '');
  /** The items of a namespace, or of all, by each of their labels. */
  const indexIn = memoizeByValue((place: string | undefined) => {
    const here = place === undefined ? filed : (byNamespace.get(place) ?? []);
    const index = new Map([['', here]]);
    for (const one of here)
      for (const [key, value] of Object.entries(one.labels)) {
        const alike = index.get(`${key}=${value}`);
        if (alike) alike.push(one);
        else index.set(`${key}=${value}`, [one]);
      }
    return index;
  });
  // Many objects may have the same selector.
  const results = memoizeByValue((_: string): { items?: Item[] } => ({}));
  function search(namespace: string | undefined, selector: readonly Requirement[]): Item[] {
    const exact = selector.filter(({ operator }) => operator === 'In');
    const choices = [[''], ...exact.map(({ key, values }) => values.map((value) => `${key}=${value}`))];
    const lists = choices.map((pairs) =>
      (namespace ? [namespace, ''] : [undefined]).flatMap((place) =>
        pairs.map((pair) => indexIn(place).get(pair) ?? []),
      ),
    );
    const sizeOf = (parts: readonly unknown[][]): number => parts.reduce((size, { length }) => size + length, 0);
    const [fewest = []] = lists.sort((a, b) => sizeOf(a) - sizeOf(b));
    return fewest.flat().flatMap(({ item, labels }) => (selector.every((one) => meets(labels, one)) ? [item] : []));
  }
  return (namespace, selector) => {
    const result = results(JSON.stringify([namespace, selector]));
    result.items ??= search(knownNamespace(namespace), selector);
    return result.items;
  };
}

export const selectedPods = memoize(
  (cluster: Cluster): Selection<PodTemplate> => selection(podTemplates(cluster), ({ owner }) => owner, podLabelsOf),
);

export const selectedServices = memoize(
  (cluster: Cluster): Selection<Resource> =>
    selection(
      resourcesOf(cluster, 'Service'),
      (service) => service,
      ({ value }) => labelsAt(value, 'metadata', 'labels'),
    ),
);
