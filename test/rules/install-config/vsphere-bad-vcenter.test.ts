import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-vcenter', {
  example: [
    'error install-config/vsphere-bad-vcenter install-config.yaml:4:79 platform.vsphere.vcenters[0].password is missing or empty, but a vCenter needs it.',
  ],
});
