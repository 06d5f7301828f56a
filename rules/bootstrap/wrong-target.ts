import { configOn } from '../../src/rule-api/examples.ts';
import { defineRule, type Example } from '../../src/rule-api/index.ts';
import { INSTALLER, onAnyInstallConfig } from '../../src/rule-api/install-config.ts';

const forSingleNode = (top: string): Example => ({
  ...configOn('none', { top: `controlPlane: {replicas: 1}\n${top}` }),
  options: { installTarget: 'single-node-ignition-config' },
});

export const wrongTarget = defineRule(INSTALLER, {
  id: 'bootstrap/wrong-target',
  summary: 'The install-config does not fit what `preflint install` is to create.',
  why: 'Each command has checks of its own, which come after the install-config has been consumed.',
  source: 'openshift/installer pkg/asset/cluster/cluster.go, pkg/asset/ignition/bootstrap/bootstrap_in_place.go',
  help: 'Correct the install-config, or give another --target.',
  examples: () => ({
    failing: forSingleNode(''),
    passing: forSingleNode('bootstrapInPlace: {installationDisk: /dev/sda}'),
  }),
  check: onAnyInstallConfig(({ bootstrapInPlace, controlPlane, platform }, { assumptions: { installTarget } }) => {
    const { replicas } = controlPlane.fields;
    if (installTarget === 'single-node-ignition-config') {
      replicas.expect(() => replicas.number === 1, 'be 1 to bootstrap in place');
      bootstrapInPlace.get('installationDisk').need('a single node has to know which disk to install to');
    } else if (installTarget === 'cluster') {
      if (bootstrapInPlace.isSet)
        bootstrapInPlace.forbid('`create cluster` cannot bootstrap in place', {
          help: 'Give --target single-node-ignition-config.',
        });
      else
        platform.get('none').forbid('`create cluster` needs a platform that it can provision', {
          help: 'Give --target ignition-configs.',
        });
    }
  }),
});
