import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { isAzureStack } from '../../src/model/install-config/azure.ts';
import type { View } from '../../src/model/install-config/fields.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import type { AZURE_POOL } from '../../src/model/install-config/types/azure.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';
import { INSTALLER_CRASHES, type Judge } from './judge.ts';

type AzurePool = View<typeof AZURE_POOL>;

type Security = Pick<AzurePool, 'settings' | 'encryptionAtHost'> & Pick<AzurePool['osDisk'], 'securityProfile'>;

const POOLS_INHERIT_DEFAULTS: ReleaseRange = { from: '4.21' };

/** A pool that gives one of the two blocks takes the other whole. One that gives neither would repeat the default's faults. */
function securityOf({ settings, osDisk, encryptionAtHost }: AzurePool, defaults: AzurePool | undefined): Security {
  const { securityProfile } = osDisk;
  const written = { settings, securityProfile, encryptionAtHost };
  if (!defaults || settings.isSet === securityProfile.isSet) return written;
  const { securityProfile: inherited } = defaults.osDisk;
  if (settings.isSet) return inherited.isSet ? { ...written, securityProfile: inherited } : written;
  return defaults.settings.isSet ? { ...written, settings: defaults.settings } : written;
}

function judgeConfidentialVm(
  { settings, securityProfile, encryptionAtHost }: Security,
  { needs, oneOf, expects }: Judge,
): void {
  const { securityEncryptionType: encryption } = securityProfile;
  const { uefiSettings } = settings.confidentialVM;
  needs([encryption, uefiSettings], 'securityType is ConfidentialVM');
  oneOf(encryption, ['VMGuestStateOnly', 'DiskWithVMGuestState']);
  oneOf(uefiSettings.virtualizedTrustedPlatformModule, ['Enabled'], 'in a confidential VM');
  if (encryption.value !== 'DiskWithVMGuestState') return;
  oneOf(uefiSettings.secureBoot, ['Enabled'], 'with DiskWithVMGuestState');
  expects(encryptionAtHost, !encryptionAtHost.value, 'be false with DiskWithVMGuestState');
}

export const azureBadSecuritySettings: Rule = refusal({
  id: 'install-config/azure-bad-security-settings',
  summary: "A pool's confidential VM or trusted launch settings contradict each other.",
  why: 'securityType decides which other blocks are needed. An empty securityProfile with no settings crashes the installer.',
  source: 'openshift/installer pkg/types/azure/validation/machinepool.go',
  help: 'Set settings.securityType, and give the block of that type.',
  platform: 'azure',
  examples: inPool(
    'azure',
    'settings: {securityType: TrustedLaunch}',
    'settings: {securityType: TrustedLaunch, trustedLaunch: {}}',
  ),
  check(config, judge, { release }) {
    const defaults = isIn(release, POOLS_INHERIT_DEFAULTS) ? config.platform.azure.defaultMachinePlatform : undefined;
    for (const { block } of poolBlocks(config, 'azure')) {
      const security = securityOf(block, defaults);
      const { settings, securityProfile } = security;
      const { securityType, trustedLaunch } = settings;
      const { secureBoot, virtualizedTrustedPlatformModule } = trustedLaunch.uefiSettings;
      const isEncrypted = securityProfile.securityEncryptionType.isSet;
      if (!settings.isSet)
        judge.forbids([securityProfile], 'the pool has no settings', isEncrypted ? {} : { effect: INSTALLER_CRASHES });
      else if (isAzureStack(config)) continue;
      else if (securityType.value === 'ConfidentialVM') judgeConfidentialVm(security, judge);
      else if (securityType.value === 'TrustedLaunch') judge.needs([trustedLaunch], 'securityType is TrustedLaunch');
      else if (isEncrypted) judge.expects(securityType, false, 'be ConfidentialVM beside a securityEncryptionType');
      else
        judge.expects(
          securityType,
          ![secureBoot.value, virtualizedTrustedPlatformModule.value].includes('Enabled'),
          'be TrustedLaunch for its UEFI options',
        );
    }
  },
});
