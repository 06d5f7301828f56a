import { clusterWide } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const quota = (selector, hard = 'pods: 9') =>
  clusterWide('quota', 'ClusterResourceQuota', `spec: {quota: {hard: {${hard}}}, selector: {${selector}}}`, 'team');

await testRule('openshift/quota-selector', {
  example: ['error openshift/quota-selector manifest.yaml:4:34 spec.selector has to restrict the projects.'],
  invalid: [
    [
      quota('labels: {}, annotations: {owner: web}'),
      'error openshift/quota-selector manifest.yaml:4:45 spec.selector.labels has to restrict the projects.',
    ],
    [
      quota('annotations: {a b: web}', 'pods: -1'),
      'error api/resource-amount manifest.yaml:4:29 spec.quota.hard.pods is "-1", but must not be negative.',
      'error openshift/quota-selector manifest.yaml:4:60 A key of spec.selector.annotations is "a b", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
  ],
  valid: [quota('annotations: {openshift.io/requester: web}, labels: null')],
});
