import type { Rule } from '../../src/core/rule.ts';
import { isComputePool, poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';
import { isGiven } from './judge.ts';

const FAST_DISKS = ['Premium_LRS', 'StandardSSD_LRS'];

export const azureBadPool: Rule = refusal({
  id: 'install-config/azure-bad-pool',
  summary: "An Azure pool's disk, image, diagnostics or identity is refused.",
  why: 'The control plane, and so the default pool too, needs an SSD. The other settings each need their parts.',
  source: 'openshift/installer pkg/types/azure/validation/machinepool.go',
  help: 'Correct the value, or remove the setting.',
  platform: 'azure',
  examples: inPool('azure', 'osDisk: {diskType: Standard_LRS}', 'osDisk: {diskType: Premium_LRS}'),
  check(config, { within, oneOf, needs, forbids }) {
    for (const { pool, block } of poolBlocks(config, 'azure')) {
      const { osDisk, osImage, bootDiagnostics, identity } = block;
      within(osDisk.diskSizeGB, 0);
      oneOf(osDisk.diskType, isComputePool(pool) ? [...FAST_DISKS, 'Standard_LRS'] : FAST_DISKS, 'in this pool');
      const image = [osImage.publisher, osImage.offer, osImage.sku, osImage.version];
      if ([...image, osImage.plan].some(isGiven)) needs(image, 'a marketplace image needs it');
      const account = [bootDiagnostics.resourceGroup, bootDiagnostics.storageAccountName];
      if (bootDiagnostics.type.value === 'UserManaged') needs(account, 'type is UserManaged');
      else forbids(account, 'type is not UserManaged');
      if (identity.type.value !== 'UserAssigned')
        forbids([identity.userAssignedIdentities], 'type is not UserAssigned');
    }
  },
});
