import { groupBy } from '../../src/core/collections.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { examinedDomains } from '../../src/model/install-config/vsphere.ts';
import { refusal } from './config-rule.ts';
import { failureDomain, inPlatform } from './examples.ts';

const MOST_NETWORKS = 10;
const ZONE_ONCE_PER_REGION: ReleaseRange = { from: '4.20' };
const TEMPLATE_EXCLUDES_IMAGE: ReleaseRange = { from: '4.21' };

export const vsphereBadFailureDomain: Rule = refusal({
  id: 'install-config/vsphere-bad-failure-domain',
  summary: 'A failure domain is incomplete, or repeats another.',
  why: 'Without failureDomains, the installer makes one from the deprecated fields. Those may leave out both the cluster and the network.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Give each failure domain its own name and zone, a region, a server, and a datacenter, cluster, datastore and network.',
  platform: 'vsphere',
  examples: inPlatform('vsphere', `failureDomains: [${failureDomain('', '')}]`, `failureDomains: [${failureDomain()}]`),
  check(config, { needs, distinct, atMost, forbids, fault }, cluster) {
    const { vsphere } = config.platform;
    const domains = examinedDomains(config, cluster);
    if (domains[0]?.origin === 'default' && !vsphere.datacenter.isSet) {
      if (!vsphere.vCenter.isSet) fault(vsphere.failureDomains, 'is missing or empty, but the installer needs one');
      else if (vsphere.vcenters.items[0]?.server.origin === 'written')
        needs([vsphere.datacenter], 'there are no failureDomains');
      return;
    }
    const isLegacyUpi = vsphere.vCenter.isSet && !vsphere.cluster.isSet && !vsphere.network.isSet;
    for (const { origin, name, region, zone, server, topology } of domains) {
      const place = [
        topology.datacenter,
        topology.datastore,
        ...(isLegacyUpi ? [] : [topology.computeCluster, topology.networks]),
      ];
      needs(origin === 'default' ? place : [name, region, zone, server, ...place], 'a failure domain needs it');
      atMost(topology.networks, MOST_NETWORKS);
      if (isIn(cluster.release, TEMPLATE_EXCLUDES_IMAGE) && vsphere.clusterOSImage.isSet)
        forbids([topology.template], 'so is clusterOSImage', { help: 'Remove one of the two.' });
    }
    distinct(domains.map(({ name }) => name));
    if (isIn(cluster.release, ZONE_ONCE_PER_REGION))
      for (const inRegion of groupBy(domains, ({ region }) => region.value).values())
        distinct(inRegion.map(({ zone }) => zone));
  },
});
