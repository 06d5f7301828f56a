import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, withSpec } from './support/examples.ts';

const MAX_HASH_BITS = 60;

export const priorityLevel = defineRule(API_SERVER, {
  id: 'api/priority-level',
  summary: 'A priority level has settings that do not go with its type.',
  why: 'Only the level named exempt is Exempt. Any other is Limited, and has queuing settings exactly when it queues.',
  source: validationOf('flowcontrol'),
  help: 'Make the settings agree with the type.',
  examples: () =>
    contrast(
      (type) =>
        withSpec(
          'flowcontrol.apiserver.k8s.io/v1',
          'PriorityLevelConfiguration',
        )(`type: Limited, limited: {limitResponse: {type: ${type}, queuing: {queues: 16}}}`),
      'Reject',
      'Queue',
    ),
  check: [
    on('flowcontrol.PriorityLevelConfiguration', (level) => {
      const spec = level.get('spec');
      if ((spec.value?.type === 'Exempt') !== (level.value?.metadata?.name === 'exempt'))
        spec.get('type').refuseValue('Exempt is for the level "exempt", and no other');
      else if (spec.value?.type === 'Limited') {
        spec.get('limited').need('the type Limited needs it');
        spec.get('exempt').forbid('with the type Limited');
      }
    }),
    on('flowcontrol.LimitResponse', (response) => {
      if (response.value?.type === 'Queue') response.get('queuing').need('the type Queue needs it');
      if (response.value?.type === 'Reject') response.get('queuing').forbid('with the type Reject');
    }),
    on('flowcontrol.QueuingConfiguration', (queuing) => {
      const [queues, hand] = [queuing.value?.queues || 64, queuing.value?.handSize || 8];
      if (queues > 0 && (hand > queues || Math.ceil(Math.log2(queues) * hand) > MAX_HASH_BITS))
        queuing.refuse(`cannot deal hands of ${hand} from ${queues} queues`);
    }),
  ],
});
