import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-topology', {
  example: [
    'error install-config/vsphere-bad-topology install-config.yaml:4:310 platform.vsphere.failureDomains[0].topology.datastore is "/dc/ds", but it must have the form /DATACENTER/datastore/NAME.',
  ],
});
