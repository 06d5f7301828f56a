import { defineRule } from '../../src/rule-api/index.ts';
import { requirementsOf } from '../../src/rule-api/views.ts';
import { clusterWide, contrast } from './support/examples.ts';
import { mustBeAnnotations, onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

export const quotaSelector = defineRule(ADMISSION, {
  id: 'openshift/quota-selector',
  summary: 'A ClusterResourceQuota does not say which projects it covers.',
  why: 'It has to select them by label or by annotation. An empty selector is refused, and does not mean all.',
  source: pluginOf('clusterresourcequota'),
  help: 'Select the projects under labels or annotations.',
  examples: () =>
    contrast(
      (selector) =>
        clusterWide(
          'quota',
          'ClusterResourceQuota',
          `spec: {quota: {hard: {pods: 9}}, selector: {${selector}}}`,
          'team',
        ),
      '',
      'labels: {matchLabels: {team: web}}',
    ),
  check: onObject('ClusterResourceQuota.quota.openshift.io', (object) => {
    const selector = object.get('spec.selector');
    const [labels, annotations] = [selector.get('labels'), selector.get('annotations')];
    if (labels.exists ? requirementsOf(labels.value).length === 0 : annotations.entries.length === 0)
      (labels.exists ? labels : selector).refuse('has to restrict the projects');
    mustBeAnnotations(annotations);
  }),
});
