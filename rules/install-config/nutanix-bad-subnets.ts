import { inPlatform } from '../../src/rule-api/examples.ts';
import { atMostItems, checkEach, defineRule, needAll, unique, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const SEVERAL_SUBNETS: ReleaseRange = { from: '4.18' };

export const nutanixBadSubnets = defineRule(INSTALLER, {
  id: 'install-config/nutanix-bad-subnets',
  summary: 'A list of Nutanix subnets is too long, or repeats one.',
  why: 'A machine gets one interface for each, up to 32. Before 4.18 it had only one.',
  source: 'openshift/installer pkg/types/nutanix/validation/platform.go',
  help: 'List each subnet once.',
  examples: () => inPlatform('nutanix', 'subnetUUIDs: [a, a]', 'subnetUUIDs: [a, b]'),
  check: onPlatform('nutanix', ({ platform }, { agentConfig, release }) => {
    const { nutanix } = platform.fields;
    checkEach([nutanix, ...(agentConfig ? [] : nutanix.get('failureDomains').items)], ({ fields: { subnetUUIDs } }) => {
      whereKnown(() => needAll(subnetUUIDs.items.slice(0, 1), 'a machine needs a subnet'));
      atMostItems(subnetUUIDs, isIn(release, SEVERAL_SUBNETS) ? 32 : 1);
      unique(subnetUUIDs.items);
    });
  }),
});
