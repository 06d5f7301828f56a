import type { Rule } from '../../src/core/rule.ts';
import { examinedDomains } from '../../src/model/install-config/vsphere.ts';
import { refusal } from './config-rule.ts';
import { failureDomain, inPlatform } from './examples.ts';

export const vsphereBadZoneType: Rule = refusal({
  id: 'install-config/vsphere-bad-zone-type',
  summary: "A failure domain's region and zone types do not go together.",
  why: 'A datacenter is divided into clusters, and a cluster into host groups.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Leave both out, or pair Datacenter with ComputeCluster, or ComputeCluster with HostGroup and a topology.hostGroup.',
  platform: 'vsphere',
  examples: inPlatform(
    'vsphere',
    `failureDomains: [${failureDomain('regionType: Datacenter')}]`,
    `failureDomains: [${failureDomain('regionType: Datacenter, zoneType: ComputeCluster')}]`,
  ),
  check(config, { needs, expects }, cluster) {
    for (const { regionType, zoneType, topology } of examinedDomains(config, cluster)) {
      if (regionType.isSet || zoneType.isSet) needs([regionType, zoneType], 'regionType and zoneType come together');
      expects(regionType, regionType.value !== 'HostGroup', 'be Datacenter or ComputeCluster');
      if (regionType.value === 'ComputeCluster' && zoneType.isSet)
        expects(zoneType, zoneType.value === 'HostGroup', 'be HostGroup in a ComputeCluster region');
      if (zoneType.value === 'HostGroup') needs([topology.hostGroup], 'zoneType is HostGroup');
    }
  },
});
