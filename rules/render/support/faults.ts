import { type Check, type Effect, type Example, onCluster } from '../../../src/rule-api/index.ts';
import type { RenderFault } from '../../../src/rule-api/views.ts';

/** The check of a rule that reports one type of what reading a kustomization or chart has found. */
export const reportFaults = (wanted: RenderFault['type']): Check =>
  onCluster('build', ({ rendering }, report) => {
    for (const { type, doubtful, askedFor = rendering?.askedFor, ...problem } of rendering?.faults ?? []) {
      if (type !== wanted) continue;
      const asked = type === 'outside-root' ? undefined : askedFor;
      const isElsewhere = asked && asked.locate([]).file.path !== problem.at.locate(problem.path).file.path;
      report({
        ...problem,
        severity: doubtful ? 'warning' : undefined,
        related: isElsewhere ? [{ at: asked, path: [], message: 'This file is a part of that build.' }] : [],
      });
    }
  });

/** The kustomization's or the chart's, given the file of a finding. */
export const folderOfBuild = (file: string): string => file.replace(/(?:(?<=^|\/)templates\/.*|[^/]*)$/, '');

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
