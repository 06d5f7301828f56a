import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-zone-type', {
  example: [
    'error install-config/vsphere-bad-zone-type install-config.yaml:4:174 platform.vsphere.failureDomains[0].zoneType is missing or empty, but regionType and zoneType come together.',
  ],
});
