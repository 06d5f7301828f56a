import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/powervs-bad-pool', {
  example: [
    'error install-config/powervs-bad-pool install-config.yaml:7:37 controlPlane.platform.powervs.processors is "2", but it must be unquoted, or have a decimal point.',
  ],
});
