import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { allOf, DNS_1035_LABEL, DNS_SUBDOMAIN, matching } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, webhook } from './support/examples.ts';

const NAME = allOf(DNS_SUBDOMAIN, matching(/\..*\./, 'have at least three labels, as in check.example.com'));

export const webhookIdentity = defineRule(API_SERVER, {
  id: 'api/webhook-identity',
  summary: 'A webhook has a name that is too short, or speaks no version that the server knows.',
  why: 'Its name is a domain of at least three labels, and admissionReviewVersions includes v1 or v1beta1.',
  source: validationOf('admissionregistration'),
  help: 'Name it as in check.example.com, and list v1.',
  examples: () => contrast((versions) => webhook('', undefined, versions), 'v2', 'v1'),
  check: on(['admissionregistration.MutatingWebhook', 'admissionregistration.ValidatingWebhook'], (hook) => {
    hook.get('name').must(NAME);
    const versions = hook.get('admissionReviewVersions').items;
    const wellFormed = versions.filter((version) => version.must(DNS_1035_LABEL)).length === versions.length;
    if (wellFormed && !versions.some(({ value }) => value === 'v1' || value === 'v1beta1'))
      hook.get('admissionReviewVersions').refuse('needs v1 or v1beta1');
  }),
});
