import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, quote, relatedTo } from '../../src/rule-api/index.ts';
import { labelsAt, meets, requirementsOf } from '../../src/rule-api/views.ts';
import { contrast } from './support/examples.ts';
import { onObject } from './support/fields.ts';
import { MACHINE_WEBHOOK, MACHINE_WEBHOOKS } from './support/presets.ts';

export const machineSetSelector = defineRule(MACHINE_WEBHOOK, {
  id: 'openshift/machine-set-selector',
  summary: 'A MachineSet does not select its own machines.',
  why: 'The labels of the template have to satisfy the selector. A copied MachineSet often has only one of them renamed.',
  source: MACHINE_WEBHOOKS,
  help: 'Make the selector and the labels of the template agree.',
  examples: () =>
    contrast(
      (pool) =>
        manifest(
          'machine.openshift.io/v1beta1',
          'MachineSet',
          `spec: {selector: {matchLabels: {pool: infra}}, template: {metadata: {labels: {pool: ${pool}}}}}`,
        ),
      'worker',
      'infra',
    ),
  check: onObject('MachineSet.machine.openshift.io', (object) => {
    const [selector, labels] = [object.get('spec.selector'), object.get('spec.template.metadata.labels')];
    const unmet = requirementsOf(selector.value).find((requirement) => !meets(labelsAt(labels.value), requirement));
    if (unmet)
      labels.refuse(
        `does not meet what the selector asks of ${quote(unmet.key)}`,
        relatedTo(selector, 'The selector.'),
      );
  }),
});
