import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, exactlyOne, on, pick, pluck } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { givenNamesIn } from './support/grounds.ts';
import { containersOf } from './support/pods.ts';

export const resourceClaim = defineRule(API_SERVER, {
  id: 'api/resource-claim',
  summary: 'A claim for a device has no source, or a container uses one that the pod lacks.',
  why: 'From Kubernetes 1.34 each of the resourceClaims of a pod names a claim or a template, and containers refer to them by name.',
  source: validationOf('core'),
  help: 'Declare the claim under resourceClaims, with one source.',
  examples: () =>
    contrast(
      (name) =>
        pod(`resources: {claims: [{name: ${name}}]}`, 'resourceClaims: [{name: gpu, resourceClaimName: shared}]'),
      'card',
      'gpu',
    ),
  check: [
    on('core.PodResourceClaim', (entry) =>
      exactlyOne(entry, pick(entry, 'resourceClaimName', 'resourceClaimTemplateName')),
    ),
    on('core.PodSpec', (spec) => {
      const names = new Set(spec.value?.resourceClaims?.map(({ name }) => name));
      for (const name of containersOf(spec).flatMap((container) =>
        pluck(container.get('resources.claims').items, 'name'),
      )) {
        if (name.isSet && !names.has(name.value))
          name.refuseValue('the pod has no such entry in resourceClaims', givenNamesIn(spec, 'resourceClaims'));
      }
    }),
  ],
});
