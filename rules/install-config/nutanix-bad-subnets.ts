import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const SEVERAL_SUBNETS: ReleaseRange = { from: '4.18' };

export const nutanixBadSubnets: Rule = refusal({
  id: 'install-config/nutanix-bad-subnets',
  summary: 'A list of Nutanix subnets is too long, or repeats one.',
  why: 'A machine gets one interface for each, up to 32. Before 4.18 it had only one.',
  source: 'openshift/installer pkg/types/nutanix/validation/platform.go',
  help: 'List each subnet once.',
  platform: 'nutanix',
  examples: inPlatform('nutanix', 'subnetUUIDs: [a, a]', 'subnetUUIDs: [a, b]'),
  check({ platform }, { atMost, distinct, needs }, { agentConfig, release }) {
    const { nutanix } = platform;
    for (const { subnetUUIDs } of [nutanix, ...(agentConfig ? [] : nutanix.failureDomains.items)]) {
      needs(subnetUUIDs.items.slice(0, 1), 'a machine needs a subnet');
      atMost(subnetUUIDs, isIn(release, SEVERAL_SUBNETS) ? 32 : 1);
      distinct(subnetUUIDs.items);
    }
  },
});
