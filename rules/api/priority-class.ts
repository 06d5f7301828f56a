import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast } from './support/examples.ts';

const SYSTEM_CLASSES: Readonly<Record<string, number>> = {
  'system-cluster-critical': 2_000_000_000,
  'system-node-critical': 2_000_001_000,
};
const HIGHEST = 1_000_000_000;

export const priorityClass = defineRule(API_SERVER, {
  id: 'api/priority-class',
  summary: 'A PriorityClass takes a name or a value that is kept for the system.',
  why: 'Names that start with system- and values above one billion belong to the two built-in classes.',
  source: validationOf('scheduling'),
  help: 'Choose another name, and a value of at most 1000000000.',
  examples: () =>
    contrast((value) => manifest('scheduling.k8s.io/v1', 'PriorityClass', `value: ${value}`), '2000000000', '1000000'),
  check: on('scheduling.PriorityClass', (priority) => {
    const { value = 0, globalDefault } = priority.value ?? {};
    const name = priority.get('metadata.name');
    if (!name.value?.startsWith('system-')) {
      if (value > HIGHEST) priority.get('value').refuseValue(`must be at most ${HIGHEST}`);
    } else if (own(SYSTEM_CLASSES, name.value) !== value || globalDefault)
      name.refuseValue('names that start with "system-" are reserved');
  }),
});
