import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { milliValue } from '../../src/rule-api/formats.ts';
import { defineRule, on, quote } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast } from './support/examples.ts';
import { CONTAINER_RESOURCE, canOvercommit } from './support/resources.ts';

export const requestAndLimit = defineRule(API_SERVER, {
  id: 'api/request-and-limit',
  summary: 'A request does not go with its limit.',
  why: 'A request cannot be above its limit. Devices and huge pages cannot be overcommitted, so their request needs an equal limit.',
  source: validationOf('core'),
  help: 'Lower the request, or set the limit to it.',
  examples: () =>
    contrast((request) => pod(`resources: {requests: {cpu: ${request}}, limits: {cpu: 500m}}`), '1', '250m'),
  check: on('core.ResourceRequirements', (resources) => {
    for (const request of resources.get('requests').entries) {
      const limit = own(resources.value?.limits, request.name);
      const exact = !canOvercommit(request.name) && !CONTAINER_RESOURCE(request.name);
      if (limit === undefined) {
        if (exact) request.refuse('needs an equal limit, since this resource cannot be overcommitted');
        continue;
      }
      const excess = milliValue(request.value ?? '0') - milliValue(limit);
      if (milliValue(limit) >= 0 && (exact ? excess !== 0 : excess > 0))
        request.refuseValue(`must ${exact ? 'equal' : 'not be above'} its limit of ${quote(limit)}`);
    }
  }),
});
