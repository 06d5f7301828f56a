import { inPlatform } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, forbidAll, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, isAzureStack, onPlatform, poolBlocks } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const OWN_DNS_REFUSED: ReleaseRange = { from: '4.22' };

export const azureStackMismatch = defineRule(INSTALLER, {
  id: 'install-config/azure-stack-mismatch',
  summary: 'A setting does not exist on Azure Stack Hub, or exists only there.',
  why: 'Stack Hub has its own endpoint and image, and lacks most encryption and security features.',
  source: 'openshift/installer pkg/types/azure/validation',
  help: 'Remove the setting, or correct cloudName.',
  examples: () =>
    inPlatform(
      'azure',
      'cloudName: AzureStackCloud',
      "cloudName: AzureStackCloud\narmEndpoint: 'https://arm.example.com'",
    ),
  check: onPlatform('azure', (config, { release }) => {
    const { azure } = config.platform.fields;
    if (!isAzureStack(config)) {
      forbidAll([azure.get('armEndpoint'), azure.get('clusterOSImage')], 'only Azure Stack Hub takes it');
      return;
    }
    const lacking = 'Azure Stack Hub does not have it';
    azure.get('armEndpoint').need('Azure Stack Hub needs it', { help: "Give the URL of the hub's resource manager." });
    azure.get('customerManagedKey').forbid(lacking);
    azure
      .get('outboundType')
      .expect((text) => !/^(?:UserDefinedRouting|NATGateway)/i.test(text), 'be Loadbalancer on Azure Stack Hub');
    if (whereKnown(() => !azure.get('allowSharedKeyAccess').isTrue))
      azure.get('allowSharedKeyAccess').forbid('Azure Stack Hub cannot turn shared keys off');
    if (whereKnown(() => azure.get('userProvisionedDNS').text === 'Enabled' && isIn(release, OWN_DNS_REFUSED)))
      azure.get('userProvisionedDNS').forbid(lacking);
    checkEach(poolBlocks(config, 'azure'), ({ block }) => {
      const { osDisk, encryptionAtHost, settings, bootDiagnostics } = block.fields;
      whereKnown(() =>
        forbidAll(
          [osDisk.get('diskEncryptionSet'), settings, ...(encryptionAtHost.isTrue ? [encryptionAtHost] : [])],
          lacking,
        ),
      );
      if (whereKnown(() => osDisk.get('diskSizeGB').number > 0)) osDisk.get('diskSizeGB').mustBeWithin(128, 1023);
      if (bootDiagnostics.isSet)
        bootDiagnostics
          .get('type')
          .expect((text) => text !== 'Managed', 'be UserManaged or Disabled on Azure Stack Hub');
    });
  }),
});
