import { formatPath, valueAt } from '../../src/core/json.ts';
import { titleOf } from '../../src/core/releases.ts';
import type { Example, Rule } from '../../src/core/rule.ts';
import { partsOf, pathOf } from '../../src/model/parts.ts';
import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { droppedFields } from '../../src/schema/builtin/feature-gates.ts';
import { podWith } from './support/examples.ts';

const withoutHostUsers = (kubernetes: string): Example => ({
  files: { 'pod.yaml': podWith('hostUsers: false') },
  options: { kubernetes },
});

export const featureGateOff: Rule = {
  id: 'api/feature-gate-off',
  severity: 'warning',
  summary: 'A field belongs to a feature that this version of Kubernetes keeps off.',
  why: 'While a feature gate is off, the server drops its fields without a word. OpenShift chooses its own gates, so this is said only of plain Kubernetes.',
  source: 'kubernetes/kubernetes pkg/api/pod/util.go; pkg/features/kube_features.go',
  effect: FIELD_IS_DROPPED,
  help: 'Turn the feature gate on, or remove the field.',
  examples: { failing: withoutHostUsers('1.32'), passing: withoutHostUsers('1.33') },
  check(cluster, report) {
    if (cluster.release.distribution !== 'kubernetes') return;
    for (const { gate, struct, field } of droppedFields(cluster.release.kubernetes)) {
      for (const { owner, trail } of partsOf(cluster, struct)) {
        const path = [...pathOf(trail), field];
        if ((valueAt(owner.value, ...path) ?? null) === null) continue;
        if (owner.faults.some((fault) => formatPath(fault.path) === formatPath(path))) continue;
        const message = `${formatPath(path)} needs the feature gate ${gate}, which ${titleOf(cluster.release)} keeps off.`;
        report({ at: owner, path, part: 'key', message });
      }
    }
  },
};
