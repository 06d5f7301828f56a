import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/powervs-bad-location', {
  example: [
    'error install-config/powervs-bad-location install-config.yaml:4:28 platform.powervs.zone is "dallas", but it must be a zone that the installer knows.',
  ],
});
