import { failureDomain, inPlatform } from '../../src/rule-api/examples.ts';
import { atMostItems, checkEach, defineRule, needAll, pluck, unique } from '../../src/rule-api/index.ts';
import { examinedDomains, INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';
import { groupBy, isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const MAX_NETWORKS = 10;
const ZONE_ONCE_PER_REGION: ReleaseRange = { from: '4.20' };
const TEMPLATE_EXCLUDES_IMAGE: ReleaseRange = { from: '4.21' };

export const vsphereBadFailureDomain = defineRule(INSTALLER, {
  id: 'install-config/vsphere-bad-failure-domain',
  summary: 'A failure domain is incomplete, or repeats another.',
  why: 'Without failureDomains, the installer makes one from the deprecated fields. Those may leave out both the cluster and the network.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Give each failure domain its own name and zone, a region, a server, and a datacenter, cluster, datastore and network.',
  examples: () =>
    inPlatform('vsphere', `failureDomains: [${failureDomain('', '')}]`, `failureDomains: [${failureDomain()}]`),
  check: onPlatform('vsphere', (config, cluster) => {
    const { vsphere } = config.platform.fields;
    const domains = examinedDomains(config, cluster);
    if (domains[0]?.origin === 'default' && !vsphere.get('datacenter').isSet) {
      if (!vsphere.get('vCenter').isSet)
        vsphere.get('failureDomains').refuse('is missing or empty, but the installer needs one');
      else if (vsphere.get('vcenters').items[0]?.get('server').origin === 'written')
        vsphere.get('datacenter').need('there are no failureDomains');
      return;
    }
    const isLegacyUpi = vsphere.get('vCenter').isSet && !vsphere.get('cluster').isSet && !vsphere.get('network').isSet;
    checkEach(domains, ({ origin, fields: { name, region, zone, server, topology } }) => {
      const place = [
        topology.get('datacenter'),
        topology.get('datastore'),
        ...(isLegacyUpi ? [] : [topology.get('computeCluster'), topology.get('networks')]),
      ];
      needAll(origin === 'default' ? place : [name, region, zone, server, ...place], 'a failure domain needs it');
      atMostItems(topology.get('networks'), MAX_NETWORKS);
      if (isIn(cluster.release, TEMPLATE_EXCLUDES_IMAGE) && vsphere.get('clusterOSImage').isSet)
        topology.get('template').forbid('so is clusterOSImage', { help: 'Remove one of the two.' });
    });
    unique(pluck(domains, 'name'));
    if (isIn(cluster.release, ZONE_ONCE_PER_REGION))
      for (const inRegion of groupBy(domains, ({ fields: { region } }) => region.text).values())
        unique(pluck(inRegion, 'zone'));
  }),
});
