import { formatPath } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { describeType, listed, quote } from '../../src/core/wording.ts';
import { embeddedParts } from '../../src/model/parts.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import type { SchemaFault } from '../../src/schema/fault.ts';
import { contrast } from './support/examples.ts';
import { CONTROLLER_IS_REFUSED } from './support/refusal.ts';

const clusterServiceVersion = (policy: string): string =>
  manifest(
    'operators.coreos.com/v1alpha1',
    'ClusterServiceVersion',
    `spec:
  displayName: Demo
  install:
    strategy: deployment
    spec:
      deployments:
      - name: demo
        spec:
          selector: {matchLabels: {app: demo}}
          template:
            metadata: {labels: {app: demo}}
            spec: {containers: [{name: app, image: example.com/app:1, imagePullPolicy: ${policy}}]}`,
  );

function predicateOf(fault: SchemaFault): string | undefined {
  if (fault.code === 'required') return 'is missing, but a Deployment needs it';
  if (fault.code === 'type') return `is ${describeType(fault.value)}, but a Deployment takes ${fault.expected}`;
  if (fault.code === 'constraint') return `must ${fault.requirement}`;
  if (fault.code !== 'enum') return undefined;
  return `is ${quote(fault.value)}, but a Deployment takes ${listed(fault.allowed.map(quote), 'or')}`;
}

export const operatorDeployment: Rule = {
  id: 'api/operator-deployment',
  severity: 'warning',
  summary: 'A deployment in a ClusterServiceVersion does not fit the schema of a Deployment.',
  why: 'The schema of a ClusterServiceVersion is looser than that of the Deployment which OLM makes from it.',
  source: 'operator-framework/operator-lifecycle-manager pkg/controller/install/deployment.go',
  effect: CONTROLLER_IS_REFUSED,
  help: 'Write the field as a Deployment takes it.',
  examples: contrast(clusterServiceVersion, 'always', 'Always'),
  check(cluster, report) {
    for (const { owner, faults } of embeddedParts(cluster)) {
      if (owner.kind !== 'ClusterServiceVersion' || faults.length === 0) continue;
      const reported = new Set(owner.faults.map(({ path }) => formatPath(path)));
      for (const fault of faults) {
        const [field, predicate] = [formatPath(fault.path), predicateOf(fault)];
        if (predicate && !reported.has(field))
          report({ at: owner, path: fault.path, message: `${field} ${predicate}.` });
      }
    }
  },
};
