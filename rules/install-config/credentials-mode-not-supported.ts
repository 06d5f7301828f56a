import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, isAzureStack, onInstallConfig, type Platform } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const EVERY_MODE = ['Mint', 'Passthrough', 'Manual'];

const MODES: readonly (readonly [platforms: readonly Platform[], modes: readonly string[], releases?: ReleaseRange])[] =
  [
    [['aws', 'gcp'], EVERY_MODE],
    [['azure'], ['Passthrough', 'Manual']],
    [['ibmcloud', 'powervs', 'nutanix'], ['Manual']],
    [['openstack', 'powervc'], ['Passthrough'], { from: '4.21' }],
  ];

export const credentialsModeNotSupported = defineRule(INSTALLER, {
  id: 'install-config/credentials-mode-not-supported',
  summary: 'The platform does not have this credentials mode.',
  why: 'Only AWS and GCP can mint credentials. On most platforms the field may not be set at all.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Remove credentialsMode, or choose one that the platform has.',
  examples: () => atTopLevel('credentialsMode: Mint', 'credentialsMode: Passthrough', 'azure'),
  check: onInstallConfig((config, { installConfig, release }) => {
    const platform = installConfig?.platform;
    if (!platform) return;
    const [, modes] =
      MODES.find(([platforms, , releases = {}]) => platforms.includes(platform) && isIn(release, releases)) ?? [];
    if (isAzureStack(config)) config.credentialsMode.mustBeOneOf(['Manual'], 'on Azure Stack Hub');
    else if (modes) config.credentialsMode.mustBeOneOf(modes, `on ${platform}`);
    else config.credentialsMode.forbid(`platform ${platform} has no such modes`);
  }),
});
