import type { Rule } from '../../src/core/rule.ts';
import { poolsOf } from '../../src/model/install-config/pools.ts';
import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';
import { isGiven } from './judge.ts';

export const agentIgnoresField: Rule = refusal({
  id: 'install-config/agent-ignores-field',
  summary: 'The agent-based installer ignores this field.',
  why: 'It creates no machines and no cloud resources, so their settings have nothing to act on.',
  source: 'openshift/installer pkg/asset/agent/installconfig.go',
  help: 'Remove the field.',
  severity: 'warning',
  effect: FIELD_IS_DROPPED,
  examples: atTopLevel('controlPlane: {hyperthreading: Disabled}', 'controlPlane: {hyperthreading: Enabled}', 'none', {
    agent: '',
  }),
  check(config, { forbids }, { agentConfig }) {
    if (!agentConfig) return;
    const { bootstrapInPlace } = config;
    const { baremetal, vsphere } = config.platform;
    const inPools = poolsOf(config).flatMap(({ hyperthreading, platform: { vsphere: machine } }) => [
      ...(hyperthreading.value === 'Disabled' ? [hyperthreading] : []),
      ...[machine.cpus, machine.coresPerSocket, machine.memoryMB, machine.osDisk]
        .filter(isGiven)
        .slice(0, 1)
        .map(() => machine),
    ]);
    const ofBootstrapMachine = [
      baremetal.bootstrapOSImage,
      baremetal.bootstrapExternalStaticIP,
      baremetal.bootstrapExternalStaticGateway,
    ];
    forbids(
      [
        ...inPools,
        bootstrapInPlace.installationDisk,
        ...ofBootstrapMachine,
        baremetal.clusterOSImage,
        vsphere.clusterOSImage,
        vsphere.diskType,
        vsphere.hosts,
      ],
      'the agent-based installer ignores it',
    );
  },
});
