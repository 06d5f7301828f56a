import type { Effect, Example, Rule } from '../../src/core/rule.ts';
import type { RenderFault } from '../../src/model/rendering.ts';

/** The check of a rule that reports one type of what reading a kustomization or chart has found. */
export const reportFaults =
  (wanted: RenderFault['type']): Rule['check'] =>
  ({ rendering }, report) => {
    for (const { type, doubtful, ...problem } of rendering?.faults ?? []) {
      if (type !== wanted) continue;
      const asked = type === 'outside-root' ? undefined : rendering?.askedFor;
      const isElsewhere = asked && asked.locate([]).file.path !== problem.at.locate(problem.path).file.path;
      report({
        ...problem,
        severity: doubtful ? 'warning' : undefined,
        related: isElsewhere ? [{ at: asked, path: [], message: 'This file is a part of that build.' }] : [],
      });
    }
  };

/** A kustomization in `app/` with one resource. Rendering is off, so that the example needs no program. */
export const kustomized = (resource: string, files: Readonly<Record<string, string>> = {}): Example => ({
  files: { 'app/kustomization.yaml': `resources:\n- ${resource}\n`, 'app/settings.yaml': SETTINGS, ...files },
  options: { render: false },
});

export const SETTINGS = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n';

export const NOTHING_IS_BUILT: Effect = {
  outcome: 'refused',
  consequence: 'the build stops, and none of its objects is applied.',
};
