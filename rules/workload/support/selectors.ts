// The objects that work on what they select by label.
import type { Cluster, Field, Resource } from '../../../src/rule-api/index.ts';
import { isWhole, podLabelsOf, selectedPods, selectedServices } from '../../../src/rule-api/references.ts';
import { memoize, memoizeByValue, stringsAt } from '../../../src/rule-api/values.ts';
import {
  declaredPorts,
  type Labels,
  labelsAt,
  type PodTemplate,
  type Requirement,
  requirementsOf,
  resourcesOf,
} from '../../../src/rule-api/views.ts';
import { portsOf, selectorOf } from './services.ts';

/** A pod template or a Service. */
export interface Selectable {
  owner: Resource;
  pod?: PodTemplate;
  labels: Labels;
  labelsField: Field;
  /** The names and numbers. */
  ports: readonly (string | number | undefined)[];
}

export interface Selector {
  by: Resource;
  field: Field;
  requirements: readonly Requirement[];
  /** Undefined stands for all. */
  namespaces: readonly (string | undefined)[];
  selected: readonly Selectable[];
}

export const ofPod = memoize(
  (pod: PodTemplate): Selectable => ({
    owner: pod.owner,
    pod,
    labels: podLabelsOf(pod),
    labelsField: pod.owner.entry(...pod.path.slice(0, -1), 'metadata', 'labels'),
    ports: declaredPorts(pod).flatMap(({ name, containerPort }) => [name, containerPort]),
  }),
);

export const ofService = memoize(
  (owner: Resource): Selectable => ({
    owner,
    labels: labelsAt(owner.value, 'metadata', 'labels'),
    labelsField: owner.get('metadata.labels'),
    ports: portsOf(owner).map((port) => port.get('name').text),
  }),
);

export const SERVICE_MONITOR = 'ServiceMonitor.monitoring.coreos.com';
export const POD_MONITOR = 'PodMonitor.monitoring.coreos.com';
export const BUDGET = 'PodDisruptionBudget.policy';

function namespacesOf(by: Resource): Selector['namespaces'] {
  if (by.get('spec.namespaceSelector.any').isTrue) return [undefined];
  const named = stringsAt(by.value, 'spec', 'namespaceSelector', 'matchNames');
  return named.length > 0 ? named : [by.namespace];
}

const asSelectable = memoize((found: readonly (PodTemplate | Resource)[]) =>
  found.map((one) => ('owner' in one ? ofPod(one) : ofService(one))),
);

/** Undefined where it selects nothing by its labels. */
const writtenIn = memoize((by: Resource): Omit<Selector, 'selected'> | undefined => {
  const field = by.get('spec.selector');
  const requirements = by.groupKind === 'Service' ? selectorOf(by) : requirementsOf(field.value);
  if (requirements.length === 0 || by.get('spec.type').text === 'ExternalName') return undefined;
  return { by, field, requirements, namespaces: namespacesOf(by) };
});

/** Selectors that are alike share one `selected`. */
function selectorsIn(cluster: Cluster, groupKind: string): Selector[] {
  return resourcesOf(cluster, groupKind).flatMap((by) => {
    const written = writtenIn(by);
    if (!written || !isWhole(cluster, by)) return [];
    const { field, requirements, namespaces } = written;
    const search = groupKind === SERVICE_MONITOR ? selectedServices(cluster) : selectedPods(cluster);
    const [first = [], ...more] = namespaces.map((namespace) => asSelectable(search(namespace, requirements)));
    return [{ by, field, requirements, namespaces, selected: more.length > 0 ? first.concat(...more) : first }];
  });
}

const selectorsByKind = memoize((cluster: Cluster) =>
  memoizeByValue((groupKind: string) => selectorsIn(cluster, groupKind)),
);

export const selectorsOf = (cluster: Cluster, groupKind: string): readonly Selector[] =>
  selectorsByKind(cluster)(groupKind);
