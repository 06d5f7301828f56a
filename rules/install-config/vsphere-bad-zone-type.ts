import { failureDomain, inPlatform } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, needAll, whereKnown } from '../../src/rule-api/index.ts';
import { examinedDomains, INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

export const vsphereBadZoneType = defineRule(INSTALLER, {
  id: 'install-config/vsphere-bad-zone-type',
  summary: "A failure domain's region and zone types do not go together.",
  why: 'A datacenter is divided into clusters, and a cluster into host groups.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Leave both out, or pair Datacenter with ComputeCluster, or ComputeCluster with HostGroup and a topology.hostGroup.',
  examples: () =>
    inPlatform(
      'vsphere',
      `failureDomains: [${failureDomain('regionType: Datacenter')}]`,
      `failureDomains: [${failureDomain('regionType: Datacenter, zoneType: ComputeCluster')}]`,
    ),
  check: onPlatform('vsphere', (config, cluster) => {
    checkEach(examinedDomains(config, cluster), ({ fields: { regionType, zoneType, topology } }) => {
      if (whereKnown(() => regionType.isSet || zoneType.isSet))
        needAll([regionType, zoneType], 'regionType and zoneType come together');
      regionType.expect((text) => text !== 'HostGroup', 'be Datacenter or ComputeCluster');
      if (whereKnown(() => regionType.text === 'ComputeCluster' && zoneType.isSet))
        zoneType.expect((text) => text === 'HostGroup', 'be HostGroup in a ComputeCluster region');
      if (zoneType.text === 'HostGroup') topology.get('hostGroup').need('zoneType is HostGroup');
    });
  }),
});
