import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, onCluster, predicateOf, REFUSED_LATER } from '../../src/rule-api/index.ts';
import { formatPath } from '../../src/rule-api/values.ts';
import { podTemplates } from '../../src/rule-api/views.ts';
import { contrast } from './support/examples.ts';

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

export const operatorDeployment = defineRule({
  id: 'api/operator-deployment',
  severity: 'warning',
  summary: 'A deployment in a ClusterServiceVersion does not fit the schema of a Deployment.',
  why: 'The schema of a ClusterServiceVersion is looser than that of the Deployment which OLM makes from it.',
  source: 'operator-framework/operator-lifecycle-manager pkg/controller/install/deployment.go',
  effect: REFUSED_LATER.effect,
  help: 'Write the field as a Deployment takes it.',
  examples: () => contrast(clusterServiceVersion, 'always', 'Always'),
  check: onCluster('ClusterServiceVersion.operators.coreos.com', (cluster, report) => {
    for (const { owner, embedded } of podTemplates(cluster)) {
      if (owner.kind !== 'ClusterServiceVersion' || !embedded?.faults.length) continue;
      const reported = new Set(owner.faults.map(({ path }) => formatPath(path)));
      for (const fault of embedded.faults) {
        const [field, predicate] = [fieldAt(report, owner, ...fault.path), predicateOf(fault, 'a Deployment')];
        if (predicate && !reported.has(field.label)) field.report(`${field.label} ${predicate}.`);
      }
    }
  }),
});
