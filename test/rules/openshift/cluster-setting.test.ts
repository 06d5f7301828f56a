import { clusterWide, config } from '../../../rules/openshift/support/examples.ts';
import { onRelease } from '../../support/on-release.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('openshift/cluster-setting', {
  example: [
    'error openshift/cluster-setting manifest.yaml:4:39 spec.additionalCORSAllowedOrigins[0] is "*.example.com", but must be a regular expression.',
  ],
  invalid: [
    [
      clusterWide('apiserver', 'APIRequestCount', 'spec: {}', 'pods'),
      'error openshift/cluster-setting manifest.yaml:3:18 metadata.name is "pods", but must have the form resource.version.group.',
    ],
    [
      onRelease('4.22', config('FeatureGate', 'featureSet: OKD')),
      'error openshift/cluster-setting manifest.yaml:4:20 spec.featureSet is "OKD", but only OKD has that feature set.',
    ],
    [
      config('Project', `projectRequestMessage: ${'é'.repeat(2049)}`),
      'error openshift/cluster-setting manifest.yaml:4:31 spec.projectRequestMessage is "éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé…", but must be at most 4096 bytes long.',
    ],
    [
      config('Project', 'projectRequestTemplate: {name: My_Template}'),
      'error openshift/cluster-setting manifest.yaml:4:39 spec.projectRequestTemplate.name is "My_Template", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      config('Scheduler', 'policy: {name: Policy}'),
      'error openshift/cluster-setting manifest.yaml:4:23 spec.policy.name is "Policy", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
  valid: [onRelease('okd-4.22', config('FeatureGate', 'featureSet: OKD')), config('Scheduler', 'policy: {name: ""}')],
});
