import { API_SERVER } from '../../src/rule-api/effects.ts';
import { atMostItems, defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, podWith } from './support/examples.ts';

export const tooManyEntries = defineRule(API_SERVER, {
  id: 'api/too-many-entries',
  summary: 'A list is longer than the server allows.',
  why: 'Several lists have a bound that the OpenAPI does not state, such as three name servers for a pod.',
  source: 'kubernetes/kubernetes pkg/apis/*/validation',
  help: 'Remove some entries, or split the object.',
  examples: () =>
    contrast(
      (servers) => podWith(`dnsConfig: {nameservers: [${servers}]}`),
      '10.0.0.1, 10.0.0.2, 10.0.0.3, 10.0.0.4',
      '10.0.0.1',
    ),
  check: [
    on('core.PodDNSConfig', (config) => {
      atMostItems(config.get('nameservers'), 3);
      atMostItems(config.get('searches'), 32);
    }),
    on('batch.PodFailurePolicy', (policy) => atMostItems(policy.get('rules'), 20)),
    on('batch.PodFailurePolicyRule', (rule) => atMostItems(rule.get('onPodConditions'), 20)),
    on('batch.PodFailurePolicyOnExitCodesRequirement', (codes) => atMostItems(codes.get('values'), 255)),
    on('batch.SuccessPolicy', (policy) => atMostItems(policy.get('rules'), 20)),
    on('networking.NetworkPolicySpec', (spec) => atMostItems(spec.get('policyTypes'), 2)),
    on('discovery.EndpointSlice', (slice) => atMostItems(slice.get('endpoints'), 1000)),
    on('discovery.Endpoint', (endpoint) => atMostItems(endpoint.get('addresses'), 100)),
    on(
      [
        'admissionregistration.MutatingWebhook',
        'admissionregistration.ValidatingWebhook',
        'admissionregistration.ValidatingAdmissionPolicySpec',
      ],
      (holder) => atMostItems(holder.get('matchConditions'), 64),
    ),
    on('admissionregistration.ValidatingAdmissionPolicySpec', (spec) => atMostItems(spec.get('auditAnnotations'), 20)),
  ],
});
