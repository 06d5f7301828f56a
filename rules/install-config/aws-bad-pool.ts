import { own } from '../../src/core/json.ts';
import { isIn, type Release, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import type { View } from '../../src/model/install-config/fields.ts';
import { type PoolBlock, poolBlocks, poolsOf } from '../../src/model/install-config/pools.ts';
import type { AWS_POOL } from '../../src/model/install-config/types/aws.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';
import { isGiven, type Judge } from './judge.ts';

type AwsPool = View<typeof AWS_POOL>;

const WITHOUT_IOPS = ['gp2', 'st1', 'sc1', 'standard'];
const LEAST_IOPS: Readonly<Record<string, number>> = { io1: 1, io2: 1, gp3: 0 };
const MOST_SECURITY_GROUPS = 10;
const GP3 = { minThroughput: 125, maxThroughput: 2000, defaultIops: 3000, iopsPerMiB: 4 };

/** A pool's volume is completed from `defaultMachinePlatform` and the installer's defaults before it is checked. */
const POOLS_ARE_COMPLETED: ReleaseRange = { from: '4.22' };
/** The installer stopped demanding a size and iops here or later, so their absence is only likely to fail. */
const GAPS_MAY_PASS: ReleaseRange = { from: '4.21' };
/** The release is inferred from the date of the change, so this is a warning. */
const THROUGHPUT_IS_TIED_TO_IOPS: ReleaseRange = { from: '4.22' };

function judgeRootVolume(
  { pool, block }: PoolBlock<'aws'>,
  defaults: AwsPool,
  release: Release,
  { within, expects, oneOf }: Judge,
): void {
  const { type, size, iops, throughput } = block.rootVolume;
  const inherited = pool && isIn(release, POOLS_ARE_COMPLETED) ? defaults.rootVolume : undefined;
  const typeName = type.value || (inherited && (inherited.type.value || (pool?.name.value === 'edge' ? 'gp2' : 'gp3')));
  if (!typeName) return;
  const kind = typeName.toLowerCase();
  const allIops = iops.value || (inherited?.iops.value ?? 0);
  const gap = { severity: isIn(release, GAPS_MAY_PASS) ? 'warning' : 'error' } as const;

  if (size.value < 0) within(size, 1);
  else if (!inherited) expects(size, size.value > 0, 'be at least 1', gap);

  const leastIops = own(LEAST_IOPS, kind);
  if (WITHOUT_IOPS.includes(kind)) expects(iops, iops.value === 0, `be left out for type ${quote(typeName)}`);
  else if (leastIops === undefined) oneOf(type, [...Object.keys(LEAST_IOPS), ...WITHOUT_IOPS]);
  else if (iops.value < 0) within(iops, leastIops);
  else if (type.isSet && leastIops > 0) expects(iops, allIops !== 0, `be at least ${leastIops}`, gap);

  if (throughput.value === 0) return;
  const most = Math.floor((allIops || GP3.defaultIops) / GP3.iopsPerMiB);
  if (kind !== 'gp3') expects(throughput, false, 'be left out for any type but gp3');
  else if (throughput.value < GP3.minThroughput || throughput.value > GP3.maxThroughput)
    within(throughput, GP3.minThroughput, GP3.maxThroughput);
  else if (isIn(release, THROUGHPUT_IS_TIED_TO_IOPS) && allIops >= 0)
    expects(throughput, throughput.value <= most, `be at most ${most}, a quarter of the volume's iops`, {
      help: `Raise iops to ${throughput.value * GP3.iopsPerMiB}.`,
      severity: 'warning',
    });
}

function judgeHostPlacement({ hostPlacement }: AwsPool, { needs, oneOf, forbids }: Judge): void {
  if (!hostPlacement.isSet) return;
  const { affinity, dedicatedHost: hosts } = hostPlacement;
  const extra = { help: 'Write affinity: DedicatedHost and the id of each host, or affinity: AnyAvailable alone.' };
  needs([affinity], 'hostPlacement needs it', extra);
  oneOf(affinity, ['AnyAvailable', 'DedicatedHost']);
  if (affinity.value === 'AnyAvailable') forbids([hosts].filter(isGiven), 'affinity is AnyAvailable', extra);
  if (affinity.value === 'DedicatedHost')
    needs([hosts, ...hosts.items.map(({ id }) => id)], 'affinity is DedicatedHost', extra);
}

export const awsBadPool: Rule = refusal({
  id: 'install-config/aws-bad-pool',
  summary: "An AWS pool's architecture, root volume, security groups or placement are refused.",
  why: 'Once a root volume has a type it needs a size too, and iops as that type demands. From 4.22 a pool inherits what it leaves out.',
  source: 'openshift/installer pkg/types/aws/validation/machinepool.go',
  help: 'Correct the value. A sound root volume is {type: gp3, size: 120}.',
  platform: 'aws',
  examples: inPool('aws', 'rootVolume: {type: io1, size: 120}', 'rootVolume: {type: io1, size: 120, iops: 2000}'),
  check(config, judge, { release }) {
    for (const { architecture } of poolsOf(config)) judge.oneOf(architecture, ['amd64', 'arm64'], 'on AWS');
    for (const entry of poolBlocks(config, 'aws')) {
      const { additionalSecurityGroupIDs, cpuOptions } = entry.block;
      judge.atMost(additionalSecurityGroupIDs, MOST_SECURITY_GROUPS);
      judgeRootVolume(entry, config.platform.aws.defaultMachinePlatform, release, judge);
      judgeHostPlacement(entry.block, judge);
      if (cpuOptions.isSet)
        judge.needs([cpuOptions.confidentialCompute], 'cpuOptions cannot be empty', { help: 'Remove cpuOptions.' });
    }
  },
});
