import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule, fieldsOf, forbidAll } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, poolsOf } from '../../src/rule-api/install-config.ts';

/** The installer never looks at a pool's nutanix block here. */
const EXAMINED = ['aws', 'azure', 'baremetal', 'gcp', 'ibmcloud', 'openstack', 'ovirt', 'powervs', 'vsphere'] as const;

export const poolPlatformMismatch = defineRule(INSTALLER, {
  id: 'install-config/pool-platform-mismatch',
  summary: "A pool has settings for another platform than the cluster's.",
  why: 'This is usually left over from a config that was copied.',
  source: 'openshift/installer pkg/types/validation/machinepools.go',
  help: "Remove the block, or rename it to the cluster's platform.",
  examples: () => atTopLevel('controlPlane: {platform: {gcp: {}}}', 'controlPlane: {platform: {aws: {}}}'),
  check: onInstallConfig((config, { installConfig }) => {
    const active = installConfig?.platform;
    if (!active) return;
    const foreign = EXAMINED.filter((name) => name !== active && !(name === 'openstack' && active === 'powervc'));
    for (const { platform } of fieldsOf(poolsOf(config)))
      forbidAll(
        foreign.map((name) => platform.get(name)),
        `the cluster's platform is ${active}`,
      );
  }),
});
