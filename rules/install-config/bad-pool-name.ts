import { atTopLevel } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, needAll, pluck, unique } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';

export const badPoolName = defineRule(INSTALLER, {
  id: 'install-config/bad-pool-name',
  summary: 'A compute pool is not named worker, or two have one name.',
  why: 'The installer knows one pool of workers, and on AWS one named edge. Further pools are MachineSets.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Name the pool worker, and add any other as a MachineSet manifest.',
  examples: () => atTopLevel('compute: [{name: infra}]', 'compute: [{name: worker}]'),
  check: onInstallConfig(({ compute, platform }) => {
    const names = pluck(compute.items, 'name');
    needAll(names, 'a compute pool has no default name');
    checkEach(names, (name) => name.mustBeOneOf(platform.get('aws').isSet ? ['worker', 'edge'] : ['worker']));
    unique(names);
  }),
});
