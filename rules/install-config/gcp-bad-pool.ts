import { isIn, type ReleaseRange, titleOf } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { isComputePool, poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';

const FAST_DISKS = ['pd-ssd', 'pd-balanced', 'hyperdisk-balanced'];
const SERVICE_ACCOUNT_IS_LIMITED: ReleaseRange = { to: '4.16' };
const MAINTENANCE_IS_CHECKED: ReleaseRange = { to: '4.18' };

export const gcpBadPool: Rule = refusal({
  id: 'install-config/gcp-bad-pool',
  summary: "A GCP pool's disk, tags or options are refused.",
  why: 'The control plane, and so the default pool too, cannot use pd-standard.',
  source: 'openshift/installer pkg/types/gcp/validation/machinepool.go',
  help: 'Correct the value, or remove the setting.',
  platform: 'gcp',
  examples: inPool('gcp', 'osDisk: {diskType: pd-standard}', 'osDisk: {diskType: pd-ssd}'),
  check(config, { within, oneOf, expects, forbids }, { release }) {
    for (const { pool, block } of poolBlocks(config, 'gcp')) {
      const { osDisk, tags, serviceAccount, confidentialCompute, onHostMaintenance } = block;
      if (osDisk.diskSizeGB.value !== 0) within(osDisk.diskSizeGB, 16, 65536);
      oneOf(osDisk.diskType, isComputePool(pool) ? [...FAST_DISKS, 'pd-standard'] : FAST_DISKS, 'in this pool');
      for (const tag of tags.items)
        expects(
          tag,
          /^[a-z](?:[a-z\d-]{0,61}[a-z\d])?$/.test(tag.value),
          'be 1 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last',
        );
      if (
        isIn(release, SERVICE_ACCOUNT_IS_LIMITED) &&
        pool &&
        (isComputePool(pool) || !config.platform.gcp.networkProjectID.isSet)
      )
        forbids([serviceAccount], `${titleOf(release)} takes it only for the control plane in a shared VPC`);
      if (isIn(release, MAINTENANCE_IS_CHECKED) && confidentialCompute.value === 'Enabled')
        expects(onHostMaintenance, onHostMaintenance.value === 'Terminate', 'be Terminate for confidential computing');
    }
  },
});
