import { configOn, failureDomain, TECH_PREVIEW } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-zone-type', {
  example: [
    'error install-config/vsphere-bad-zone-type install-config.yaml:4:174 platform.vsphere.failureDomains[0].zoneType is missing or empty, but regionType and zoneType come together.',
  ],
  invalid: [
    [
      configOn('vsphere', {
        own: `failureDomains: [${failureDomain('regionType: HostGroup, zoneType: HostGroup')}]`,
        top: TECH_PREVIEW,
      }),
      'error install-config/vsphere-bad-zone-type install-config.yaml:4:228 platform.vsphere.failureDomains[0].topology.hostGroup is missing or empty, but zoneType is HostGroup.',
      'error install-config/vsphere-bad-zone-type install-config.yaml:4:341 platform.vsphere.failureDomains[0].regionType is "HostGroup", but it must be Datacenter or ComputeCluster.',
    ],
    [
      configOn('vsphere', {
        own: `failureDomains: [${failureDomain('regionType: ComputeCluster, zoneType: ComputeCluster')}]`,
        top: TECH_PREVIEW,
      }),
      'error install-config/vsphere-bad-zone-type install-config.yaml:4:367 platform.vsphere.failureDomains[0].zoneType is "ComputeCluster", but it must be HostGroup in a ComputeCluster region.',
    ],
  ],
});
