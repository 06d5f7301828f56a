import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { defineRule, type Example, fieldAt } from '../../src/rule-api/index.ts';
import { formatPath, titleOf } from '../../src/rule-api/values.ts';
import { GATED_FIELDS, isOn } from '../../src/rule-api/views.ts';
import { podWith } from './support/examples.ts';

const withoutHostUsers = (kubernetes: string): Example => ({
  files: { 'pod.yaml': podWith('hostUsers: false') },
  options: { kubernetes },
});

export const featureGateOff = defineRule({
  id: 'api/feature-gate-off',
  severity: 'warning',
  summary: 'A field belongs to a feature that this version of Kubernetes keeps off.',
  why: 'While a feature gate is off, the server drops its fields without a word. OpenShift chooses its own gates, so this is said only of plain Kubernetes.',
  source: 'kubernetes/kubernetes pkg/api/pod/util.go; pkg/features/kube_features.go',
  effect: FIELD_IS_DROPPED,
  help: 'Turn the feature gate on, or remove the field.',
  examples: () => ({ failing: withoutHostUsers('1.32'), passing: withoutHostUsers('1.33') }),
  check: GATED_FIELDS.map(({ gate, life, struct, field }) => ({
    on: 'struct',
    names: [struct],
    visit(holder, owner, { release, report }) {
      if (release.distribution !== 'kubernetes' || isOn(release.kubernetes, life)) return;
      const written = fieldAt(report, owner, ...holder.path, field);
      if (written.exists && !owner.faults.some(({ path }) => formatPath(path) === written.label))
        written.refuse(`needs the feature gate ${gate}, which ${titleOf(release)} keeps off`, {
          part: 'key',
          restsOnGate: true,
        });
    },
  })),
});
