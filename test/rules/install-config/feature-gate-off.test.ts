import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/feature-gate-off', {
  example: [
    'error install-config/feature-gate-off install-config.yaml:4:57 platform.aws.userProvisionedDNS needs the feature gate AWSClusterHostedDNSInstall, which is off in OpenShift 4.21.',
  ],
});
