import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-unknown-vcenter', {
  example: [
    'error install-config/vsphere-unknown-vcenter install-config.yaml:4:215 platform.vsphere.failureDomains[0].server is "vc.example.com", but it must be the server of an entry in vcenters.',
  ],
});
