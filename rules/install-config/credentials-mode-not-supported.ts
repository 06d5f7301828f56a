import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { isAzureStack } from '../../src/model/install-config/azure.ts';
import type { Platform } from '../../src/model/install-config/install-config.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

const EVERY_MODE = ['Mint', 'Passthrough', 'Manual'];

const MODES: readonly (readonly [platforms: readonly Platform[], modes: readonly string[], releases?: ReleaseRange])[] =
  [
    [['aws', 'gcp'], EVERY_MODE],
    [['azure'], ['Passthrough', 'Manual']],
    [['ibmcloud', 'powervs', 'nutanix'], ['Manual']],
    [['openstack', 'powervc'], ['Passthrough'], { from: '4.21' }],
  ];

export const credentialsModeNotSupported: Rule = refusal({
  id: 'install-config/credentials-mode-not-supported',
  summary: 'The platform does not have this credentials mode.',
  why: 'Only AWS and GCP can mint credentials. On most platforms the field may not be set at all.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Remove credentialsMode, or choose one that the platform has.',
  examples: atTopLevel('credentialsMode: Mint', 'credentialsMode: Passthrough', 'azure'),
  check(config, { oneOf, forbids }, { installConfig, release }) {
    const platform = installConfig?.platform;
    if (!platform) return;
    const [, modes] =
      MODES.find(([platforms, , releases = {}]) => platforms.includes(platform) && isIn(release, releases)) ?? [];
    if (isAzureStack(config)) oneOf(config.credentialsMode, ['Manual'], 'on Azure Stack Hub');
    else if (modes) oneOf(config.credentialsMode, modes, `on ${platform}`);
    else forbids([config.credentialsMode], `platform ${platform} has no such modes`);
  },
});
