import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-too-few-hosts', {
  example: [
    'error install-config/baremetal-too-few-hosts install-config.yaml:4:70 platform.baremetal.hosts has hosts for only 0 of 3 workers.',
  ],
});
