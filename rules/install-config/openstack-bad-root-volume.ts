import type { Rule } from '../../src/core/rule.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';
import { isGiven } from './judge.ts';

export const openstackBadRootVolume: Rule = refusal({
  id: 'install-config/openstack-bad-root-volume',
  summary: 'A root volume lacks its types or zones, or their numbers differ.',
  why: 'Machines are spread over the zones, and each takes the volume type and zone at its own position.',
  source: 'openshift/installer pkg/types/openstack/validation/machinepool.go',
  help: 'Give one type, or one for each zone, and give the volume zones wherever the pool has some.',
  platform: 'openstack',
  examples: inPool('openstack', 'rootVolume: {size: 100}', 'rootVolume: {size: 100, types: [fast]}'),
  check(config, { needs, fault }) {
    for (const { block } of poolBlocks(config, 'openstack')) {
      const { rootVolume, zones } = block;
      if (!rootVolume.isSet) continue;
      needs([rootVolume.types], 'a root volume needs a type');
      if (isGiven(zones)) needs([rootVolume.zones], 'the pool has zones');
      const [types, zoneCount] = [rootVolume.types.items.length, zones.items.length];
      if (types > 1 && zoneCount > 1 && types !== zoneCount)
        fault(rootVolume.types, `has ${types} entries, but the pool has ${zoneCount} zones`);
    }
  },
});
