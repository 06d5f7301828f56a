import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { isUuid } from '../../src/model/install-config/names.ts';
import { examinedDomains, type FailureDomain } from '../../src/model/install-config/vsphere.ts';
import { refusal } from './config-rule.ts';
import { failureDomain, inPlatform } from './examples.ts';
import type { Judge } from './judge.ts';

const MOST_TAGS = 10;

/** What stands before and after `/folder/` in an inventory path. */
function splitAt(folder: string, path: string): [datacenter: string, rest: string] | undefined {
  const index = path.indexOf(`/${folder}/`, 1);
  return path.startsWith('/') && index > 0 ? [path.slice(1, index), path.slice(index + folder.length + 2)] : undefined;
}

/** The installer compares by substring alone, and so do we. */
function judgePaths({ topology }: FailureDomain, { expects }: Judge): void {
  const { datacenter, computeCluster, datastore, folder, resourcePool } = topology;
  const inDatacenter = `lie in the datacenter ${quote(datacenter.value)}`;
  for (const [field, kind] of [
    [datastore, 'datastore'],
    [folder, 'vm'],
  ] as const) {
    if (!field.isSet) continue;
    if (splitAt(kind, field.value)) expects(field, field.value.includes(datacenter.value), inDatacenter);
    else expects(field, false, `have the form /DATACENTER/${kind}/NAME`);
  }
  for (const field of [computeCluster, resourcePool]) {
    if (!field.isSet || field.origin === 'default') continue;
    const [parent, rest = ''] = splitAt('host', field.value) ?? [];
    const isPool = field === resourcePool;
    if (parent === undefined || (isPool && !rest.includes('/')))
      expects(field, false, `have the form /DATACENTER/host/CLUSTER${isPool ? '/Resources' : ''}`);
    else if (datacenter.isSet && !datacenter.value.includes(parent)) expects(field, false, inDatacenter);
    else if (isPool && computeCluster.isSet)
      expects(
        field,
        computeCluster.value.includes(rest.slice(0, rest.indexOf('/'))),
        `lie in the cluster ${quote(computeCluster.value)}`,
      );
  }
}

export const vsphereBadTopology: Rule = refusal({
  id: 'install-config/vsphere-bad-topology',
  summary: 'An inventory path or tag id is malformed, or lies in another datacenter or cluster.',
  why: 'Paths start at the datacenter, followed by host, datastore or vm.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Copy the full path that govc find prints, or the id that govc tags.info prints.',
  platform: 'vsphere',
  examples: inPlatform(
    'vsphere',
    `failureDomains: [${failureDomain('', 'datastore: /dc/ds')}]`,
    `failureDomains: [${failureDomain()}]`,
  ),
  check(config, judge, cluster) {
    // Without their vCenter, short names are not expanded, and another rule says why.
    const servers = new Set(config.platform.vsphere.vcenters.items.map(({ server }) => server.value));
    for (const [index, domain] of examinedDomains(config, cluster).entries()) {
      if (index === 0 && !servers.has(domain.server.value)) return;
      judgePaths(domain, judge);
      judge.atMost(domain.topology.tagIDs, MOST_TAGS);
      for (const tag of domain.topology.tagIDs.items)
        judge.expects(
          tag,
          isUuid(/^urn:vmomi:InventoryServiceTag:([^:]+):[^:]+$/.exec(tag.value)?.[1] ?? ''),
          'have the form urn:vmomi:InventoryServiceTag:UUID:GLOBAL',
        );
    }
  },
});
