import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-empty-host', {
  example: [
    'error install-config/baremetal-empty-host install-config.yaml:4:217 platform.baremetal.hosts[1] is empty.',
  ],
});
