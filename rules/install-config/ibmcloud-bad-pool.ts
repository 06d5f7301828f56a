import type { Rule } from '../../src/core/rule.ts';
import { counted, quote } from '../../src/core/wording.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';

const CRN_SEGMENTS = 10;
const CRN_SCOPE = 6;

function isCrn(name: string): boolean {
  const segments = name.split(':');
  const hasScope = /^(?:global|[^/]*\/[^/]*)?$/.test(segments[CRN_SCOPE] ?? '');
  return segments.length === CRN_SEGMENTS && segments[0] === 'crn' && hasScope;
}

export const ibmcloudBadPool: Rule = refusal({
  id: 'install-config/ibmcloud-bad-pool',
  summary: "An IBM Cloud pool's dedicated hosts or boot volume key are refused.",
  why: 'Each zone needs one dedicated host, of the same family as the instance type.',
  source: 'openshift/installer pkg/types/ibmcloud/validation/machinepool.go',
  help: 'Give the pool a type and one dedicated host for each zone, and name a key by its CRN.',
  platform: 'ibmcloud',
  examples: inPool(
    'ibmcloud',
    'zones: [eu-de-1], dedicatedHosts: [{name: a}]',
    'type: bx2-4x16, zones: [eu-de-1], dedicatedHosts: [{name: a}]',
  ),
  check(config, { needs, fault, expects }) {
    for (const { block } of poolBlocks(config, 'ibmcloud')) {
      const { type, zones, dedicatedHosts } = block;
      const { encryptionKey } = block.bootVolume;
      if (encryptionKey.isSet && !isCrn(encryptionKey.value)) fault(encryptionKey, 'is not a CRN');
      const hosts = dedicatedHosts.items;
      // An empty list counts as given.
      if (!dedicatedHosts.isSet) continue;
      needs([type], 'the default type cannot run on dedicated hosts');
      if (hosts.length !== zones.items.length)
        fault(dedicatedHosts, `has ${counted(hosts.length, 'host')} for ${counted(zones.items.length, 'zone')}`);
      const family = type.value.split('-')[0];
      for (const host of hosts) {
        if (!host.name.isSet && !host.profile.isSet) fault(host, 'has neither a name nor a profile');
        else if (host.profile.isSet && type.isSet)
          expects(
            host.profile,
            host.profile.value.split('-')[0] === family,
            `be of the same family as the type ${quote(type.value)}`,
          );
      }
    }
  },
});
