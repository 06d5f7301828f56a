import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/priority-level', {
  example: [
    'error api/priority-level manifest.yaml:4:63 spec.limited.limitResponse.queuing cannot be set with the type Reject.',
  ],
  invalid: [
    [
      withSpec('flowcontrol.apiserver.k8s.io/v1', 'PriorityLevelConfiguration')('type: Exempt'),
      'error api/priority-level manifest.yaml:4:14 spec.type is "Exempt", but Exempt is for the level "exempt", and no other.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: {name: harbour}
spec: {type: Limited}
`,
      'error api/priority-level manifest.yaml:4:1 spec.limited is missing, but the type Limited needs it.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: {name: demo}
spec: {type: Limited, limited: {limitResponse: {type: Queue}}}
`,
      'error api/priority-level manifest.yaml:4:33 spec.limited.limitResponse.queuing is missing, but the type Queue needs it.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: {name: harbour}
spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {}}}, exempt: {}}
`,
      'error api/priority-level manifest.yaml:4:77 spec.exempt cannot be set with the type Limited.',
    ],
    [
      `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: {name: harbour}
spec: {type: Limited, limited: {limitResponse: {type: Queue, queuing: {handSize: 512}}}}
`,
      'error api/priority-level manifest.yaml:4:62 spec.limited.limitResponse.queuing cannot deal hands of 512 from 64 queues.',
    ],
  ],
});
