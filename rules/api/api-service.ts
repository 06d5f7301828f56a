import { API_SERVER } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { DNS_1035_LABEL, DNS_SUBDOMAIN, oneOf, optional } from '../../src/rule-api/formats.ts';
import { atMostOne, defineRule, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const apiService = defineRule(API_SERVER, {
  id: 'api/api-service',
  summary: 'An APIService is not named after what it serves, or has TLS settings that clash.',
  why: 'Its name is VERSION.GROUP. It verifies its service with a caBundle or not at all, and a local one has neither setting.',
  source: 'kubernetes/kube-aggregator pkg/apis/apiregistration/validation',
  help: 'Correct the name, or remove one of the TLS settings.',
  examples: () =>
    contrast(
      (name) =>
        manifest(
          'apiregistration.k8s.io/v1',
          'APIService',
          'spec: {group: example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 10}',
          name,
        ),
      'demo',
      'v1.example.com',
    ),
  check: on('apiregistration.APIService', (object) => {
    const spec = object.get('spec');
    const { group = '', version, insecureSkipTLSVerify } = spec.value ?? {};
    if (version !== 'v1') spec.get('group').need('only v1 is without a group');
    const wellFormed = [
      spec.get('group').must(optional(DNS_SUBDOMAIN)),
      spec.get('version').must(DNS_1035_LABEL),
    ].every(Boolean);
    for (const name of [object.get('metadata.name'), object.get('metadata.generateName')]) {
      if (wellFormed && version) name.must(optional(oneOf(`${version}.${group}`)));
    }
    const settings = [
      spec.get('caBundle'),
      spec.get('insecureSkipTLSVerify').holding(insecureSkipTLSVerify || undefined),
    ];
    if (spec.get('service').isSet) atMostOne(settings);
    else for (const setting of settings) setting.forbid('without a service');
  }),
});
