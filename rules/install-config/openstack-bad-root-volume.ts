import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform, poolBlocks } from '../../src/rule-api/install-config.ts';

export const openstackBadRootVolume = defineRule(INSTALLER, {
  id: 'install-config/openstack-bad-root-volume',
  summary: 'A root volume lacks its types or zones, or their numbers differ.',
  why: 'Machines are spread over the zones, and each takes the volume type and zone at its own position.',
  source: 'openshift/installer pkg/types/openstack/validation/machinepool.go',
  help: 'Give one type, or one for each zone, and give the volume zones wherever the pool has some.',
  examples: () => inPool('openstack', 'rootVolume: {size: 100}', 'rootVolume: {size: 100, types: [fast]}'),
  check: onPlatform('openstack', (config) => {
    checkEach(poolBlocks(config, 'openstack'), ({ block }) => {
      const { rootVolume, zones } = block.fields;
      if (!rootVolume.isSet) return;
      rootVolume.get('types').need('a root volume needs a type');
      if (zones.isSet) rootVolume.get('zones').need('the pool has zones');
      const [types, zoneCount] = [rootVolume.get('types').items.length, zones.items.length];
      if (types > 1 && zoneCount > 1 && types !== zoneCount)
        rootVolume.get('types').refuse(`has ${types} entries, but the pool has ${zoneCount} zones`);
    });
  }),
});
