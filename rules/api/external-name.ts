import type { Rule } from '../../src/core/rule.ts';
import { service } from '../../src/rule-api/examples.ts';
import { contrast } from './support/examples.ts';
import { DNS_SUBDOMAIN, optional, withoutFinalDot } from './support/formats.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

export const externalName: Rule = refusal({
  id: 'api/external-name',
  summary: 'An ExternalName Service does not name a host.',
  why: 'The name becomes a CNAME record, so it is a DNS name, with no scheme or port.',
  source: validationOf('core'),
  help: 'Write only the host name.',
  examples: contrast(
    (name) => service(`type: ExternalName\nexternalName: ${name}`),
    'https://db.example.com',
    'db.example.com',
  ),
  checks: [
    on('core.ServiceSpec', (spec) => {
      if (spec.value?.type !== 'ExternalName') return;
      spec.get('externalName').need('the type ExternalName needs it');
      spec.get('externalName').must(optional(withoutFinalDot(DNS_SUBDOMAIN)));
    }),
  ],
});
