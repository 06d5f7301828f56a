import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
import { defineRule, type Field, on, pluck } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const servicePorts = defineRule(API_SERVER, {
  id: 'api/service-ports',
  summary: 'A Service has no port, or several of which one has no name.',
  why: 'Only a headless or ExternalName Service can do without ports. Endpoints are matched to ports by name, so each of several needs one.',
  source: validationOf('core'),
  help: 'Add the port, or give each port a name.',
  examples: () =>
    contrast((name) => service(`ports: [{name: http, port: 80}, {${name}port: 443}]`), '', 'name: https, '),
  check: [
    on('core.ServiceSpec', (spec) => {
      if (spec.value?.type !== 'ExternalName' && spec.value?.clusterIP !== 'None')
        spec
          .get('ports')
          .need('a Service that is not headless needs a port', { given: [spec.get('type'), spec.get('clusterIP')] });
    }),
    on(['core.ServiceSpec', 'core.EndpointSubset'], (holder) => {
      const ports: Field<{ name?: string }>[] = holder.get('ports').items;
      if (ports.length > 1) for (const name of pluck(ports, 'name')) name.need('each of several ports needs one');
    }),
  ],
});
