import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { between } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, networkPolicy } from './support/examples.ts';

export const networkPolicyPortRange = defineRule(API_SERVER, {
  id: 'api/network-policy-port-range',
  summary: 'A range of ports in a NetworkPolicy has no start, or ends before it.',
  why: 'endPort needs a port that is a number, and cannot be below it.',
  source: validationOf('networking'),
  help: 'Give the first port as a number, and the last as endPort.',
  examples: () =>
    contrast(
      (last) => networkPolicy(`podSelector: {}, ingress: [{ports: [{port: 8000, endPort: ${last}}]}]`),
      '80',
      '8080',
    ),
  check: on('networking.NetworkPolicyPort', (entry) => {
    const first = entry.value?.port;
    if (typeof first === 'number') entry.get('endPort').must(between(Math.min(first, 65535), 65535));
    else entry.get('endPort').forbid('unless port is a number', { given: entry.get('port') });
  }),
});
