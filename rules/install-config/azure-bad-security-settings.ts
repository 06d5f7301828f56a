import { INSTALLER_CRASHES } from '../../src/rule-api/effects.ts';
import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, needAll } from '../../src/rule-api/index.ts';
import {
  type AZURE_POOL,
  INSTALLER,
  isAzureStack,
  onPlatform,
  poolBlocks,
  type View,
} from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

type AzurePool = View<typeof AZURE_POOL>;

type Security = Pick<AzurePool['fields'], 'settings' | 'encryptionAtHost'> &
  Pick<AzurePool['fields']['osDisk']['fields'], 'securityProfile'>;

const POOLS_INHERIT_DEFAULTS: ReleaseRange = { from: '4.21' };

/** A pool that gives one of the two blocks takes the other whole. One that gives neither would repeat the default's faults. */
function securityOf(
  { fields: { settings, osDisk, encryptionAtHost } }: AzurePool,
  defaults: AzurePool | undefined,
): Security {
  const { securityProfile } = osDisk.fields;
  const written = { settings, securityProfile, encryptionAtHost };
  if (!defaults || settings.isSet === securityProfile.isSet) return written;
  const { securityProfile: inherited } = defaults.get('osDisk').fields;
  if (settings.isSet) return inherited.isSet ? { ...written, securityProfile: inherited } : written;
  return defaults.get('settings').isSet ? { ...written, settings: defaults.get('settings') } : written;
}

function checkConfidentialVm({ settings, securityProfile, encryptionAtHost }: Security): void {
  const { securityEncryptionType: encryption } = securityProfile.fields;
  const { uefiSettings } = settings.get('confidentialVM').fields;
  needAll([encryption, uefiSettings], 'securityType is ConfidentialVM');
  encryption.mustBeOneOf(['VMGuestStateOnly', 'DiskWithVMGuestState']);
  uefiSettings.get('virtualizedTrustedPlatformModule').mustBeOneOf(['Enabled'], 'in a confidential VM');
  if (encryption.text !== 'DiskWithVMGuestState') return;
  uefiSettings.get('secureBoot').mustBeOneOf(['Enabled'], 'with DiskWithVMGuestState');
  encryptionAtHost.expect(() => !encryptionAtHost.isTrue, 'be false with DiskWithVMGuestState');
}

export const azureBadSecuritySettings = defineRule(INSTALLER, {
  id: 'install-config/azure-bad-security-settings',
  summary: "A pool's confidential VM or trusted launch settings contradict each other.",
  why: 'securityType decides which other blocks are needed. An empty securityProfile with no settings crashes the installer.',
  source: 'openshift/installer pkg/types/azure/validation/machinepool.go',
  help: 'Set settings.securityType, and give the block of that type.',
  examples: () =>
    inPool(
      'azure',
      'settings: {securityType: TrustedLaunch}',
      'settings: {securityType: TrustedLaunch, trustedLaunch: {}}',
    ),
  check: onPlatform('azure', (config, { release }) => {
    const defaults = isIn(release, POOLS_INHERIT_DEFAULTS)
      ? config.platform.get('azure.defaultMachinePlatform')
      : undefined;
    checkEach(poolBlocks(config, 'azure'), ({ block }) => {
      const security = securityOf(block, defaults);
      const { settings, securityProfile } = security;
      const { securityType, trustedLaunch } = settings.fields;
      const { secureBoot, virtualizedTrustedPlatformModule } = trustedLaunch.get('uefiSettings').fields;
      const isEncrypted = securityProfile.get('securityEncryptionType').isSet;
      if (!settings.isSet)
        securityProfile.forbid('the pool has no settings', isEncrypted ? {} : { effect: INSTALLER_CRASHES });
      else if (isAzureStack(config)) return;
      else if (securityType.text === 'ConfidentialVM') checkConfidentialVm(security);
      else if (securityType.text === 'TrustedLaunch') trustedLaunch.need('securityType is TrustedLaunch');
      else if (isEncrypted) securityType.refuseValue('it must be ConfidentialVM beside a securityEncryptionType');
      else
        securityType.expect(
          () => ![secureBoot.text, virtualizedTrustedPlatformModule.text].includes('Enabled'),
          'be TrustedLaunch for its UEFI options',
        );
    });
  }),
});
