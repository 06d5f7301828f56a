import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { milliValue } from '../../src/rule-api/formats.ts';
import { defineRule, on, quote } from '../../src/rule-api/index.ts';
import { own, sum } from '../../src/rule-api/values.ts';
import { contrast } from './support/examples.ts';
import { type Container, isSidecar } from './support/pods.ts';

function requestOf({ value, kind }: Container, name: string): number {
  // In a Pod, but not in a template, a request defaults to its limit.
  const byDefault = kind === 'Pod' ? own(value?.resources?.limits, name) : undefined;
  return milliValue(own(value?.resources?.requests, name) ?? byDefault ?? '0');
}

export const podResources = defineRule(API_SERVER, {
  id: 'api/pod-resources',
  summary: 'The resources of a whole pod are less than those of its containers.',
  why: 'From Kubernetes 1.34 a pod can have requests and limits of its own, which have to cover those of its containers.',
  source: validationOf('core'),
  help: 'Raise the amount for the pod, or lower those of its containers.',
  examples: () =>
    contrast((limit) => pod('resources: {limits: {cpu: 2}}', `resources: {limits: {cpu: ${limit}}}`), '1', '2'),
  check: on('core.PodSpec', (spec) => {
    const resources = spec.get('resources');
    if (!resources.isSet) return;
    if (resources.value?.claims) resources.get('claims').refuse('cannot be set for a whole pod');
    const running = [...spec.get('containers').items, ...spec.get('initContainers').items.filter(isSidecar)];
    for (const request of resources.get('requests').entries) {
      if (sum(running.map((container) => requestOf(container, request.name))) > milliValue(request.value ?? '0'))
        request.refuseValue('the containers request more');
    }
    for (const limit of spec
      .get('containers')
      .items.flatMap((container) => container.get('resources.limits').entries)) {
      const podLimit = own(resources.value?.limits, limit.name);
      if (podLimit !== undefined && milliValue(limit.value ?? '0') > milliValue(podLimit))
        limit.refuseValue(`the limit of the whole pod is ${quote(podLimit)}`);
    }
  }),
});
