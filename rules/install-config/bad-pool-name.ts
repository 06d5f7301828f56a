import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const badPoolName: Rule = refusal({
  id: 'install-config/bad-pool-name',
  summary: 'A compute pool is not named worker, or two have one name.',
  why: 'The installer knows one pool of workers, and on AWS one named edge. Further pools are MachineSets.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Name the pool worker, and add any other as a MachineSet manifest.',
  examples: atTopLevel('compute: [{name: infra}]', 'compute: [{name: worker}]'),
  check({ compute, platform }, { needs, oneOf, distinct }) {
    const names = compute.items.map(({ name }) => name);
    needs(names, 'a compute pool has no default name');
    for (const name of names) oneOf(name, platform.aws.isSet ? ['worker', 'edge'] : ['worker']);
    distinct(names);
  },
});
