import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, isComputePool, onPlatform, poolBlocks } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange, titleOf } from '../../src/rule-api/values.ts';

const FAST_DISKS = ['pd-ssd', 'pd-balanced', 'hyperdisk-balanced'];
const SERVICE_ACCOUNT_IS_LIMITED: ReleaseRange = { to: '4.16' };
const MAINTENANCE_IS_CHECKED: ReleaseRange = { to: '4.18' };

export const gcpBadPool = defineRule(INSTALLER, {
  id: 'install-config/gcp-bad-pool',
  summary: "A GCP pool's disk, tags or options are refused.",
  why: 'The control plane, and so the default pool too, cannot use pd-standard.',
  source: 'openshift/installer pkg/types/gcp/validation/machinepool.go',
  help: 'Correct the value, or remove the setting.',
  examples: () => inPool('gcp', 'osDisk: {diskType: pd-standard}', 'osDisk: {diskType: pd-ssd}'),
  check: onPlatform('gcp', (config, { release }) => {
    checkEach(poolBlocks(config, 'gcp'), ({ pool, block }) => {
      const { osDisk, tags, serviceAccount, confidentialCompute, onHostMaintenance } = block.fields;
      if (whereKnown(() => osDisk.get('diskSizeGB').number !== 0)) osDisk.get('diskSizeGB').mustBeWithin(16, 65536);
      osDisk
        .get('diskType')
        .mustBeOneOf(isComputePool(pool) ? [...FAST_DISKS, 'pd-standard'] : FAST_DISKS, 'in this pool');
      for (const tag of tags.knownItems)
        tag.expect(
          (text) => /^[a-z](?:[a-z\d-]{0,61}[a-z\d])?$/.test(text),
          'be 1 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last',
        );
      const isShared = (): boolean => config.platform.get('gcp.networkProjectID').isSet;
      if (isIn(release, SERVICE_ACCOUNT_IS_LIMITED) && pool && whereKnown(() => isComputePool(pool) || !isShared()))
        serviceAccount.forbid(`${titleOf(release)} takes it only for the control plane in a shared VPC`);
      if (isIn(release, MAINTENANCE_IS_CHECKED) && confidentialCompute.text === 'Enabled')
        onHostMaintenance.expect((text) => text === 'Terminate', 'be Terminate for confidential computing');
    });
  }),
});
