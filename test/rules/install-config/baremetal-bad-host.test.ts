import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-host', {
  example: [
    'error install-config/baremetal-bad-host install-config.yaml:4:224 platform.baremetal.hosts[0].bootMode is "uefi", but it must be "UEFI", "UEFISecureBoot" or "legacy".',
  ],
});
