import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { DNS_SUBDOMAIN, PATH_SEGMENT } from '../../src/rule-api/formats.ts';
import { atLeastOne, defineRule, exactlyOne, on, pick } from '../../src/rule-api/index.ts';
import { contrast, ingress } from './support/examples.ts';

export const ingressBackend = defineRule(API_SERVER, {
  id: 'api/ingress-backend',
  summary: 'An Ingress has no backend, or one that is not a single Service port or resource.',
  why: 'A backend is a service, with the name or the number of a port, or else a resource. The serviceName and servicePort of v1beta1 no longer exist.',
  source: validationOf('networking'),
  help: 'Write backend: {service: {name: NAME, port: {number: PORT}}}.',
  examples: () =>
    contrast(
      (port) => ingress(`defaultBackend: {service: {name: web, port: {${port}}}}`),
      'name: http, number: 80',
      'number: 80',
    ),
  check: [
    on('networking.IngressSpec', (spec) => atLeastOne(spec, pick(spec, 'rules', 'defaultBackend'))),
    on('networking.IngressBackend', (backend) => {
      exactlyOne(backend, pick(backend, 'service', 'resource'));
      const resource = backend.get('resource');
      if (!resource.isSet) return;
      resource.get('apiGroup').must(DNS_SUBDOMAIN);
      for (const field of [resource.get('kind'), resource.get('name')]) {
        field.need('a resource needs it');
        field.must(PATH_SEGMENT);
      }
    }),
    on('networking.ServiceBackendPort', (port) =>
      exactlyOne(port, [port.get('name'), port.get('number').holding(port.value?.number || undefined)]),
    ),
  ],
});
