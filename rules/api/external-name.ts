import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
import { DNS_SUBDOMAIN, optional, withoutFinalDot } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const externalName = defineRule(API_SERVER, {
  id: 'api/external-name',
  summary: 'An ExternalName Service does not name a host.',
  why: 'The name becomes a CNAME record, so it is a DNS name, with no scheme or port.',
  source: validationOf('core'),
  help: 'Write only the host name.',
  examples: () =>
    contrast(
      (name) => service(`type: ExternalName\nexternalName: ${name}`),
      'https://db.example.com',
      'db.example.com',
    ),
  check: on('core.ServiceSpec', (spec) => {
    if (spec.value?.type !== 'ExternalName') return;
    spec.get('externalName').need('the type ExternalName needs it');
    spec.get('externalName').must(optional(withoutFinalDot(DNS_SUBDOMAIN)));
  }),
});
