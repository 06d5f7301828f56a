import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { defineRule, type Field, type FieldOf, on, quote } from '../../src/rule-api/index.ts';
import { own, valueAt } from '../../src/rule-api/values.ts';
import { requirementsOf } from '../../src/rule-api/views.ts';
import { contrast, workload } from './support/examples.ts';
import { type Selector, unmetKey } from './support/selectors.ts';

function checkMatch(selector: Field<Selector>, template: FieldOf<'core.PodTemplateSpec'>): void {
  const labels = template.get('metadata.labels');
  const key = selector.value && unmetKey(selector.value, labels.value ?? {});
  if (key === undefined) return;
  const label = labels.entry(key);
  const related = [
    selector.related('The selector.'),
    ...(valueAt(label.at.value, ...label.path) === undefined ? [] : [label.related('It depends on this.')]),
  ];
  labels.refuse(`does not meet what the selector asks of ${quote(key)}`, { related });
}

export const selectorMismatch = defineRule(API_SERVER, {
  id: 'api/selector-mismatch',
  summary: 'A workload does not select its own pods.',
  why: 'The selector has to ask for something, and the labels of the template have to satisfy it.',
  source: validationOf('apps'),
  help: 'Make the selector and the labels of the template agree.',
  examples: () => contrast((app) => workload('Deployment', '', `{matchLabels: {app: ${app}}}`), 'web', 'demo'),
  check: [
    on(['apps.DeploymentSpec', 'apps.DaemonSetSpec', 'apps.ReplicaSetSpec', 'apps.StatefulSetSpec'], (spec) => {
      const selector = spec.get('selector');
      if (selector.value && requirementsOf(selector.value).length === 0)
        selector.refuse('is empty, but needs matchLabels or matchExpressions');
      else checkMatch(selector, spec.get('template'));
    }),
    on('core.ReplicationControllerSpec', (spec) => {
      const { selector = {}, template } = spec.value ?? {};
      // The selector defaults to the labels of the template.
      if (Object.keys({ ...selector, ...template?.metadata?.labels }).length === 0)
        spec.get('selector').refuse('is empty, and the template has no labels to fill it with');
      for (const label of spec.get('selector').entries) {
        if (own(template?.metadata?.labels, label.name) !== label.value)
          label.refuseValue('the template has no such label', {
            given: spec.get('template.metadata.labels').entry(label.name),
          });
      }
    }),
    on('batch.Job', (object) => {
      const spec = object.get('spec');
      if (!spec.value?.manualSelector) return;
      spec.get('selector').need('manualSelector needs it');
      checkMatch(spec.get('selector'), spec.get('template'));
    }),
  ],
});
