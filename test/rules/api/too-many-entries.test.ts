import { job, podWith, webhook, withSpec } from '../../../rules/api/support/examples.ts';
import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/too-many-entries', {
  example: [
    'error api/too-many-entries manifest.yaml:6:15 spec.dnsConfig.nameservers has 4 entries, but can have at most 3.',
  ],
  invalid: [
    [
      podWith(`dnsConfig: {searches: [${many(33, (n) => `d${n}`)}]}`),
      'error api/too-many-entries manifest.yaml:6:15 spec.dnsConfig.searches has 33 entries, but can have at most 32.',
    ],
    [
      job(`podFailurePolicy: {rules: [${many(21, () => '{action: Ignore, onPodConditions: [{type: A}]}')}]}`),
      'error api/too-many-entries manifest.yaml:7:22 spec.podFailurePolicy.rules has 21 entries, but can have at most 20.',
    ],
    [
      job(`podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [${many(21, () => '{type: A}')}]}]}`),
      'error api/too-many-entries manifest.yaml:7:47 spec.podFailurePolicy.rules[0].onPodConditions has 21 entries, but can have at most 20.',
    ],
    [
      job(
        `podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [${many(256, (n) => n + 1)}]}}]}`,
      ),
      'error api/too-many-entries manifest.yaml:7:75 spec.podFailurePolicy.rules[0].onExitCodes.values has 256 entries, but can have at most 255.',
    ],
    [
      job(
        `completionMode: Indexed\n  completions: 2\n  successPolicy: {rules: [${many(21, () => '{succeededCount: 1}')}]}`,
      ),
      'error api/too-many-entries manifest.yaml:9:19 spec.successPolicy.rules has 21 entries, but can have at most 20.',
    ],
    [
      manifest(
        'discovery.k8s.io/v1',
        'EndpointSlice',
        `addressType: IPv4\nendpoints: [${many(1001, () => '{addresses: [10.0.0.5]}')}]`,
      ),
      'error api/too-many-entries manifest.yaml:5:1 endpoints has 1001 entries, but can have at most 1000.',
    ],
    [
      manifest(
        'discovery.k8s.io/v1',
        'EndpointSlice',
        `addressType: IPv4\nendpoints: [{addresses: [${many(101, (n) => `10.0.1.${n}`)}]}]`,
      ),
      'error api/too-many-entries manifest.yaml:5:14 endpoints[0].addresses has 101 entries, but can have at most 100.',
    ],
    [
      webhook(`matchConditions: [${many(65, (n) => `{name: c${n}, expression: 'true'}`)}]`),
      'error api/too-many-entries manifest.yaml:9:3 webhooks[0].matchConditions has 65 entries, but can have at most 64.',
    ],
    [
      withSpec(
        'admissionregistration.k8s.io/v1',
        'ValidatingAdmissionPolicy',
      )(
        `matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]}, auditAnnotations: [${many(21, (n) => `{key: k${n}, valueExpression: "'a'"}`)}]`,
      ),
      'error api/too-many-entries manifest.yaml:4:133 spec.auditAnnotations has 21 entries, but can have at most 20.',
    ],
    [
      `apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: tickets}
spec: {policyTypes: [Ingress, Egress, Egress]}
`,
      'error api/too-many-entries manifest.yaml:4:8 spec.policyTypes has 3 entries, but can have at most 2.',
    ],
  ],
});
