import type { Rule } from '../../src/core/rule.ts';
import { poolsOf } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

/** The installer never looks at a pool's nutanix block here. */
const EXAMINED = ['aws', 'azure', 'baremetal', 'gcp', 'ibmcloud', 'openstack', 'ovirt', 'powervs', 'vsphere'] as const;

export const poolPlatformMismatch: Rule = refusal({
  id: 'install-config/pool-platform-mismatch',
  summary: "A pool has settings for another platform than the cluster's.",
  why: 'This is usually left over from a config that was copied.',
  source: 'openshift/installer pkg/types/validation/machinepools.go',
  help: "Remove the block, or rename it to the cluster's platform.",
  examples: atTopLevel('controlPlane: {platform: {gcp: {}}}', 'controlPlane: {platform: {aws: {}}}'),
  check(config, { forbids }, { installConfig }) {
    const active = installConfig?.platform;
    if (!active) return;
    const foreign = EXAMINED.filter((name) => name !== active && !(name === 'openstack' && active === 'powervc'));
    for (const { platform } of poolsOf(config))
      forbids(
        foreign.map((name) => platform[name]),
        `the cluster's platform is ${active}`,
      );
  },
});
