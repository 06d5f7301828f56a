import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/quota-scope', {
  example: [
    'error api/quota-scope manifest.yaml:4:17 spec.scopes[0] is "BestEffort", but that scope cannot track "cpu".',
  ],
  invalid: [
    [
      withSpec('v1', 'ResourceQuota')('hard: {pods: 1}, scopes: [Terminating, NotTerminating]'),
      'error api/quota-scope manifest.yaml:4:47 spec.scopes[1] is "NotTerminating", but Terminating is there too.',
    ],
    [
      `apiVersion: v1
kind: ResourceQuota
metadata: {name: compute}
spec: {scopeSelector: {matchExpressions: [{operator: In, values: [harbour-high]}]}}
`,
      'error schema/required manifest.yaml:4:43 spec.scopeSelector.matchExpressions[0].scopeName is missing, but a ResourceQuota needs it.',
      'error api/quota-scope manifest.yaml:4:54 spec.scopeSelector.matchExpressions[0].operator is "In", but must be "Exists".',
    ],
  ],
});
