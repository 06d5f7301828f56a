import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, forbidAll, isSet, needAll, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, isComputePool, onPlatform, poolBlocks } from '../../src/rule-api/install-config.ts';

const FAST_DISKS = ['Premium_LRS', 'StandardSSD_LRS'];

export const azureBadPool = defineRule(INSTALLER, {
  id: 'install-config/azure-bad-pool',
  summary: "An Azure pool's disk, image, diagnostics or identity is refused.",
  why: 'The control plane, and so the default pool too, needs an SSD. The other settings each need their parts.',
  source: 'openshift/installer pkg/types/azure/validation/machinepool.go',
  help: 'Correct the value, or remove the setting.',
  examples: () => inPool('azure', 'osDisk: {diskType: Standard_LRS}', 'osDisk: {diskType: Premium_LRS}'),
  check: onPlatform('azure', (config) => {
    checkEach(poolBlocks(config, 'azure'), ({ pool, block }) => {
      const { osDisk, osImage, bootDiagnostics, identity } = block.fields;
      osDisk.get('diskSizeGB').mustBeWithin(0);
      osDisk
        .get('diskType')
        .mustBeOneOf(isComputePool(pool) ? [...FAST_DISKS, 'Standard_LRS'] : FAST_DISKS, 'in this pool');
      const image = [osImage.get('publisher'), osImage.get('offer'), osImage.get('sku'), osImage.get('version')];
      if (whereKnown(() => [...image, osImage.get('plan')].some(isSet))) needAll(image, 'a marketplace image needs it');
      const account = [bootDiagnostics.get('resourceGroup'), bootDiagnostics.get('storageAccountName')];
      whereKnown(() => {
        if (bootDiagnostics.get('type').text === 'UserManaged') needAll(account, 'type is UserManaged');
        else forbidAll(account, 'type is not UserManaged');
      });
      // An empty list counts too.
      if (identity.get('type').text !== 'UserAssigned' && identity.get('userAssignedIdentities').exists)
        identity.get('userAssignedIdentities').refuse('is set, but type is not UserAssigned');
    });
  }),
});
