import type { Rule } from '../../src/core/rule.ts';
import { isAzureStack, isResourceGroupName, RESOURCE_GROUP_NAME } from '../../src/model/install-config/azure.ts';
import { isUuid } from '../../src/model/install-config/names.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';

export const azureBadEncryptionKey: Rule = refusal({
  id: 'install-config/azure-bad-encryption-key',
  summary: 'A customer-managed key or a disk encryption set is not fully named.',
  why: 'Each part is required, and has to be a name that Azure could have given.',
  source: 'openshift/installer pkg/types/azure/validation/platform.go; pkg/types/azure/validation/disk.go',
  help: "Copy each name from Azure, not the resource's whole id.",
  platform: 'azure',
  examples: inPool(
    'azure',
    'osDisk: {diskEncryptionSet: {name: keys}}',
    'osDisk: {diskEncryptionSet: {name: keys, resourceGroup: keys, subscriptionId: 00000000-0000-4000-8000-000000000000}}',
  ),
  check(config, { expects }) {
    if (isAzureStack(config)) return;
    const { customerManagedKey } = config.platform.azure;
    if (customerManagedKey.isSet) {
      const { userAssignedIdentityKey: identity } = customerManagedKey;
      const { name, keyName, resourceGroup } = customerManagedKey.keyVault;
      expects(
        name,
        /^[a-z][a-z\d-]{1,22}[a-z\d]$/i.test(name.value) && !name.value.includes('--'),
        'be 3 to 24 letters, digits and single hyphens, with a letter first and no hyphen last',
      );
      expects(keyName, /^[a-z\d-]{1,127}$/i.test(keyName.value), 'be 1 to 127 letters, digits and hyphens');
      expects(resourceGroup, isResourceGroupName(resourceGroup.value), RESOURCE_GROUP_NAME);
      expects(
        identity,
        /^[a-z\d][\w-]{2,127}$/i.test(identity.value),
        'be 3 to 128 letters, digits, hyphens and underscores, with a letter or digit first',
      );
    }
    for (const { block } of poolBlocks(config, 'azure')) {
      const { isSet, subscriptionId, resourceGroup, name } = block.osDisk.diskEncryptionSet;
      if (!isSet) continue;
      expects(subscriptionId, isUuid(subscriptionId.value), 'be a UUID');
      expects(resourceGroup, isResourceGroupName(resourceGroup.value), RESOURCE_GROUP_NAME);
      expects(name, /^[\w-]{1,80}$/.test(name.value), 'be 1 to 80 letters, digits, hyphens and underscores');
    }
  },
});
