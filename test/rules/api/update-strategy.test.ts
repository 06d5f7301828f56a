import { deployment, workload } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/update-strategy', {
  example: [
    'error api/update-strategy manifest.yaml:9:30 spec.strategy.rollingUpdate cannot be set with the type Recreate.',
  ],
  invalid: [
    [
      deployment('strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 0}}'),
      'error api/update-strategy manifest.yaml:9:46 spec.strategy.rollingUpdate.maxUnavailable is 0, but maxSurge is zero too.',
    ],
    [
      workload('DaemonSet', 'updateStrategy: {rollingUpdate: {maxUnavailable: 200%, maxSurge: 200%}}'),
      'error api/update-strategy manifest.yaml:9:52 spec.updateStrategy.rollingUpdate.maxUnavailable is "200%", but must be at most 100%.',
      'error api/update-strategy manifest.yaml:9:68 spec.updateStrategy.rollingUpdate.maxSurge is "200%", but must be at most 100%.',
    ],
    [
      workload('StatefulSet', 'updateStrategy: {type: OnDelete, rollingUpdate: {partition: 1}}'),
      'error api/update-strategy manifest.yaml:9:36 spec.updateStrategy.rollingUpdate cannot be set with the type OnDelete.',
    ],
    [
      `apiVersion: apps/v1
kind: DaemonSet
metadata: {name: watch}
spec:
  updateStrategy: {rollingUpdate: {maxSurge: 1}}
  selector: {matchLabels: {app: watch}}
  template:
    metadata: {labels: {app: watch}}
    spec: {containers: [{name: watch, image: example.com/watch:1}], volumes: [{name: root}]}
`,
      'error api/update-strategy manifest.yaml:5:46 spec.updateStrategy.rollingUpdate.maxSurge is 1, but that needs maxUnavailable: 0.',
    ],
    [
      `apiVersion: apps/v1
kind: DaemonSet
metadata: {name: watch}
spec:
  updateStrategy: {rollingUpdate: {maxUnavailable: 0%}}
  selector: {matchLabels: {app: watch}}
  template:
    metadata: {labels: {app: watch}}
    spec: {containers: [{name: watch, image: example.com/watch:1}], volumes: [{name: root}]}
`,
      'error api/update-strategy manifest.yaml:5:52 spec.updateStrategy.rollingUpdate.maxUnavailable is "0%", but maxSurge is zero too.',
    ],
    [
      `apiVersion: apps/v1
kind: Deployment
metadata: {name: tickets}
spec:
  strategy: {rollingUpdate: {maxUnavailable: -1}}
  selector: {matchLabels: {app: tickets}}
  template:
    metadata: {labels: {app: tickets, tier: web}}
    spec: {containers: [{name: web, image: example.com/tickets:4}]}
`,
      'error api/update-strategy manifest.yaml:5:46 spec.strategy.rollingUpdate.maxUnavailable is -1, but must not be negative.',
    ],
    [
      `apiVersion: apps/v1
kind: Deployment
metadata: {name: tickets}
spec:
  strategy: {rollingUpdate: {maxSurge: .25%}}
  selector: {matchLabels: {app: tickets}}
  template:
    metadata: {labels: {app: tickets, tier: web}}
    spec: {containers: [{name: web, image: example.com/tickets:4}]}
`,
      'error api/update-strategy manifest.yaml:5:40 spec.strategy.rollingUpdate.maxSurge is ".25%", but must be a number without quotes, or a percentage such as "25%".',
    ],
  ],
});
