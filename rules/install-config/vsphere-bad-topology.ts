import { failureDomain, inPlatform } from '../../src/rule-api/examples.ts';
import { atMostItems, checkEach, defineRule, quote, whereKnown } from '../../src/rule-api/index.ts';
import {
  examinedDomains,
  type FailureDomain,
  INSTALLER,
  isUuid,
  onPlatform,
} from '../../src/rule-api/install-config.ts';

const MAX_TAGS = 10;

/** What stands before and after `/folder/` in an inventory path. */
function splitAt(folder: string, path: string): [datacenter: string, rest: string] | undefined {
  const index = path.indexOf(`/${folder}/`, 1);
  return path.startsWith('/') && index > 0 ? [path.slice(1, index), path.slice(index + folder.length + 2)] : undefined;
}

/** The installer compares by substring alone, and so do we. */
function checkPaths({ fields: { topology } }: FailureDomain): void {
  const { datacenter, computeCluster, datastore, folder, resourcePool } = topology.fields;
  const inDatacenter = `lie in the datacenter ${quote(datacenter.text)}`;
  checkEach(
    [
      [datastore, 'datastore'],
      [folder, 'vm'],
    ] as const,
    ([field, kind]) => {
      if (!field.isSet) return;
      if (splitAt(kind, field.text)) field.expect((text) => text.includes(datacenter.text), inDatacenter);
      else field.refuseValue(`it must have the form /DATACENTER/${kind}/NAME`);
    },
  );
  checkEach([computeCluster, resourcePool], (field) => {
    if (!field.isSet || field.origin === 'default') return;
    const [parent, rest = ''] = splitAt('host', field.text) ?? [];
    const isPool = field === resourcePool;
    if (parent === undefined || (isPool && !rest.includes('/')))
      field.refuseValue(`it must have the form /DATACENTER/host/CLUSTER${isPool ? '/Resources' : ''}`);
    else if (datacenter.isSet && !datacenter.text.includes(parent)) field.refuseValue(`it must ${inDatacenter}`);
    else if (isPool && computeCluster.isSet)
      field.expect(
        () => computeCluster.text.includes(rest.slice(0, rest.indexOf('/'))),
        `lie in the cluster ${quote(computeCluster.text)}`,
      );
  });
}

export const vsphereBadTopology = defineRule(INSTALLER, {
  id: 'install-config/vsphere-bad-topology',
  summary: 'An inventory path or tag id is malformed, or lies in another datacenter or cluster.',
  why: 'Paths start at the datacenter, followed by host, datastore or vm.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Copy the full path that govc find prints, or the id that govc tags.info prints.',
  examples: () =>
    inPlatform(
      'vsphere',
      `failureDomains: [${failureDomain('', 'datastore: /dc/ds')}]`,
      `failureDomains: [${failureDomain()}]`,
    ),
  check: onPlatform('vsphere', (config, cluster) => {
    // Without their vCenter, short names are not expanded, and another rule says why.
    const servers = new Set(config.platform.get('vsphere.vcenters').items.map(({ fields: { server } }) => server.text));
    for (const [index, domain] of examinedDomains(config, cluster).entries()) {
      if (index === 0 && !servers.has(domain.get('server').text)) return;
      whereKnown(() => checkPaths(domain));
      atMostItems(domain.get('topology.tagIDs'), MAX_TAGS);
      for (const tag of domain.get('topology.tagIDs').knownItems)
        tag.expect(
          (text) => isUuid(/^urn:vmomi:InventoryServiceTag:([^:]+):[^:]+$/.exec(text)?.[1] ?? ''),
          'have the form urn:vmomi:InventoryServiceTag:UUID:GLOBAL',
        );
    }
  }),
});
