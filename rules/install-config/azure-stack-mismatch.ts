import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { isAzureStack } from '../../src/model/install-config/azure.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const OWN_DNS_REFUSED: ReleaseRange = { from: '4.22' };

export const azureStackMismatch: Rule = refusal({
  id: 'install-config/azure-stack-mismatch',
  summary: 'A setting does not exist on Azure Stack Hub, or exists only there.',
  why: 'Stack Hub has its own endpoint and image, and lacks most encryption and security features.',
  source: 'openshift/installer pkg/types/azure/validation',
  help: 'Remove the setting, or correct cloudName.',
  platform: 'azure',
  examples: inPlatform(
    'azure',
    'cloudName: AzureStackCloud',
    "cloudName: AzureStackCloud\narmEndpoint: 'https://arm.example.com'",
  ),
  check(config, { needs, forbids, expects, within }, { release }) {
    const { azure } = config.platform;
    if (!isAzureStack(config)) {
      forbids([azure.armEndpoint, azure.clusterOSImage], 'only Azure Stack Hub takes it');
      return;
    }
    const lacking = 'Azure Stack Hub does not have it';
    needs([azure.armEndpoint], 'Azure Stack Hub needs it', { help: "Give the URL of the hub's resource manager." });
    forbids([azure.customerManagedKey], lacking);
    expects(
      azure.outboundType,
      !/^(?:UserDefinedRouting|NATGateway)/i.test(azure.outboundType.value),
      'be Loadbalancer on Azure Stack Hub',
    );
    if (!azure.allowSharedKeyAccess.value)
      forbids([azure.allowSharedKeyAccess], 'Azure Stack Hub cannot turn shared keys off');
    if (azure.userProvisionedDNS.value === 'Enabled' && isIn(release, OWN_DNS_REFUSED))
      forbids([azure.userProvisionedDNS], lacking);
    for (const { block } of poolBlocks(config, 'azure')) {
      const { osDisk, encryptionAtHost, settings, bootDiagnostics } = block;
      forbids([osDisk.diskEncryptionSet, settings, ...(encryptionAtHost.value ? [encryptionAtHost] : [])], lacking);
      if (osDisk.diskSizeGB.value > 0) within(osDisk.diskSizeGB, 128, 1023);
      if (bootDiagnostics.isSet)
        expects(
          bootDiagnostics.type,
          bootDiagnostics.type.value !== 'Managed',
          'be UserManaged or Disabled on Azure Stack Hub',
        );
    }
  },
});
