import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, whereKnown } from '../../src/rule-api/index.ts';
import {
  INSTALLER,
  isAzureStack,
  isResourceGroupName,
  isUuid,
  onPlatform,
  poolBlocks,
  RESOURCE_GROUP_NAME,
} from '../../src/rule-api/install-config.ts';

export const azureBadEncryptionKey = defineRule(INSTALLER, {
  id: 'install-config/azure-bad-encryption-key',
  summary: 'A customer-managed key or a disk encryption set is not fully named.',
  why: 'Each part is required, and has to be a name that Azure could have given.',
  source: 'openshift/installer pkg/types/azure/validation/platform.go; pkg/types/azure/validation/disk.go',
  help: "Copy each name from Azure, not the resource's whole id.",
  examples: () =>
    inPool(
      'azure',
      'osDisk: {diskEncryptionSet: {name: keys}}',
      'osDisk: {diskEncryptionSet: {name: keys, resourceGroup: keys, subscriptionId: 00000000-0000-4000-8000-000000000000}}',
    ),
  check: onPlatform('azure', (config) => {
    if (isAzureStack(config)) return;
    const { customerManagedKey } = config.platform.get('azure').fields;
    if (whereKnown(() => customerManagedKey.isSet)) {
      const { userAssignedIdentityKey: identity } = customerManagedKey.fields;
      const { name, keyName, resourceGroup } = customerManagedKey.get('keyVault').fields;
      name.expect(
        (text) => /^[a-z][a-z\d-]{1,22}[a-z\d]$/i.test(text) && !text.includes('--'),
        'be 3 to 24 letters, digits and single hyphens, with a letter first and no hyphen last',
      );
      keyName.expect((text) => /^[a-z\d-]{1,127}$/i.test(text), 'be 1 to 127 letters, digits and hyphens');
      resourceGroup.expect(isResourceGroupName, RESOURCE_GROUP_NAME);
      identity.expect(
        (text) => /^[a-z\d][\w-]{2,127}$/i.test(text),
        'be 3 to 128 letters, digits, hyphens and underscores, with a letter or digit first',
      );
    }
    checkEach(poolBlocks(config, 'azure'), ({ block }) => {
      const { diskEncryptionSet } = block.get('osDisk').fields;
      if (!diskEncryptionSet.isSet) return;
      const { subscriptionId, resourceGroup, name } = diskEncryptionSet.fields;
      subscriptionId.expect(isUuid, 'be a UUID');
      resourceGroup.expect(isResourceGroupName, RESOURCE_GROUP_NAME);
      name.expect((text) => /^[\w-]{1,80}$/.test(text), 'be 1 to 80 letters, digits, hyphens and underscores');
    });
  }),
});
