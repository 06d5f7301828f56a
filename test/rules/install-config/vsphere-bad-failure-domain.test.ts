import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-failure-domain', {
  example: [
    'error install-config/vsphere-bad-failure-domain install-config.yaml:4:228 platform.vsphere.failureDomains[0].topology.datastore is missing or empty, but a failure domain needs it.',
  ],
});
