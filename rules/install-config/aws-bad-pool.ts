import { own } from '../../src/input/json.ts';
import { poolBlocks, poolsOf } from '../../src/install-config/pools.ts';
import { quote } from '../../src/support/wording.ts';
import type { Rule } from '../rule.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';

const WITHOUT_IOPS = ['gp2', 'st1', 'sc1', 'standard'];
const LEAST_IOPS: Readonly<Record<string, number>> = { io1: 1, io2: 1, gp3: 0 };
const MOST_SECURITY_GROUPS = 10;

export const awsBadPool: Rule = refusal({
  id: 'install-config/aws-bad-pool',
  summary: "An AWS pool's architecture, root volume or security groups are refused.",
  why: 'Once a root volume has a type it needs a size too, and iops as that type demands.',
  source: 'openshift/installer pkg/types/aws/validation/machinepool.go',
  help: 'Correct the value. A sound root volume is {type: gp3, size: 120}.',
  platform: 'aws',
  examples: inPool('aws', 'rootVolume: {type: io1, size: 120}', 'rootVolume: {type: io1, size: 120, iops: 2000}'),
  check(config, { oneOf, within, expects, atMost }) {
    for (const { architecture } of poolsOf(config)) oneOf(architecture, ['amd64', 'arm64'], 'on AWS');
    for (const { block } of poolBlocks(config, 'aws')) {
      const { type, size, iops, throughput } = block.rootVolume;
      atMost(block.additionalSecurityGroupIDs, MOST_SECURITY_GROUPS);
      if (!type.isSet) continue;
      const leastIops = own(LEAST_IOPS, type.value.toLowerCase());
      within(size, 1);
      if (throughput.value !== 0 && type.value.toLowerCase() === 'gp3') within(throughput, 125, 2000);
      else expects(throughput, throughput.value === 0, 'be left out for any type but gp3');
      if (leastIops !== undefined) within(iops, leastIops);
      else if (WITHOUT_IOPS.includes(type.value.toLowerCase()))
        expects(iops, iops.value === 0, `be left out for type ${quote(type.value)}`);
      else oneOf(type, [...Object.keys(LEAST_IOPS), ...WITHOUT_IOPS]);
    }
  },
});
