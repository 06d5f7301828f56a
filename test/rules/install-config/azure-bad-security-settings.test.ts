import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-security-settings', {
  example: [
    'error install-config/azure-bad-security-settings install-config.yaml:6:35 controlPlane.platform.azure.settings.trustedLaunch is missing or empty, but securityType is TrustedLaunch.',
  ],
});
