import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-hosts', {
  example: [
    'error install-config/vsphere-bad-hosts install-config.yaml:4:333 platform.vsphere.hosts has 0 bootstrap hosts, but the install needs exactly 1.',
  ],
});
