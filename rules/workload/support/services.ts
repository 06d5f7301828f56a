import type { Cluster, Field, Resource } from '../../../src/rule-api/index.ts';
import { equalTo, isUnfilled, selectedPods } from '../../../src/rule-api/references.ts';
import { memoize } from '../../../src/rule-api/values.ts';
import { labelsAt, type PodTemplate, type Requirement } from '../../../src/rule-api/views.ts';

export const selectorOf = memoize(({ value }: Resource): readonly Requirement[] =>
  equalTo(labelsAt(value, 'spec', 'selector')),
);

/** None for a Service without a selector. */
export const podsBehind = (cluster: Cluster, service: Resource): readonly PodTemplate[] =>
  selectorOf(service).length > 0 ? selectedPods(cluster)(service.namespace, selectorOf(service)) : [];

/** None where they are not all known, or where the Service is only an alias. */
export const portsOf = memoize((service: Resource): readonly Field[] => {
  const ports = service.get('spec.ports').items;
  const isOpen = ports.some(({ entries }) => entries.some(({ text }) => isUnfilled(text)));
  return isOpen || service.groupKind !== 'Service' || service.get('spec.type').text === 'ExternalName' ? [] : ports;
});

export const targetPortOf = (port: Field): Field =>
  port.get('targetPort').value ? port.get('targetPort') : port.get('port');

export const namesOf = (ports: readonly Field[]): string[] =>
  ports.map((port) => port.get('name').text).filter(Boolean);
