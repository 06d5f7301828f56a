import { own } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import type { FieldOf } from '../../src/model/structs.ts';
import { contrast, workload } from './support/examples.ts';
import type { Field } from './support/field.ts';
import { given } from './support/grounds.ts';
import { on, refusal, validationOf } from './support/refusal.ts';
import { requirementsOf, type Selector, unmetKey } from './support/selectors.ts';

function checkMatch(selector: Field<Selector>, template: FieldOf<'core.PodTemplateSpec'>): void {
  const labels = template.get('metadata').get('labels');
  const key = selector.value && unmetKey(selector.value, labels.value ?? {});
  if (key === undefined) return;
  const related = [{ at: selector.scope.owner, path: selector.path, message: 'The selector.' }];
  labels.refuse(`does not meet what the selector asks of ${quote(key)}`, {
    related: [...related, ...given(labels.get(key)).related],
  });
}

export const selectorMismatch: Rule = refusal({
  id: 'api/selector-mismatch',
  summary: 'A workload does not select its own pods.',
  why: 'The selector has to ask for something, and the labels of the template have to satisfy it.',
  source: validationOf('apps'),
  help: 'Make the selector and the labels of the template agree.',
  examples: contrast((app) => workload('Deployment', '', `{matchLabels: {app: ${app}}}`), 'web', 'demo'),
  checks: [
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
      for (const label of spec.get('selector').entries()) {
        if (own(template?.metadata?.labels, label.name) !== label.value)
          label.refuseValue(
            'the template has no such label',
            given(spec.get('template').get('metadata').get('labels').get(label.name)),
          );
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
