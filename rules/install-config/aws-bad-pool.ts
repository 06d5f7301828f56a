import { inPool } from '../../src/rule-api/examples.ts';
import {
  atMostItems,
  checkEach,
  defineRule,
  fieldsOf,
  needAll,
  pluck,
  quote,
  whereKnown,
} from '../../src/rule-api/index.ts';
import {
  type AWS_POOL,
  INSTALLER,
  onPlatform,
  type PoolBlock,
  poolBlocks,
  poolsOf,
  type View,
} from '../../src/rule-api/install-config.ts';
import { isIn, own, type Release, type ReleaseRange } from '../../src/rule-api/values.ts';

type AwsPool = View<typeof AWS_POOL>;

const WITHOUT_IOPS = ['gp2', 'st1', 'sc1', 'standard'];
const LEAST_IOPS: Readonly<Record<string, number>> = { io1: 1, io2: 1, gp3: 0 };
const MAX_SECURITY_GROUPS = 10;
const GP3 = { minThroughput: 125, maxThroughput: 2000, defaultIops: 3000, iopsPerMiB: 4 };

/** A pool's volume is completed from `defaultMachinePlatform` and the installer's defaults before it is checked. */
const POOLS_ARE_COMPLETED: ReleaseRange = { from: '4.22' };
/** The installer stopped demanding a size and iops here or later, so their absence is only likely to fail. */
const GAPS_MAY_PASS: ReleaseRange = { from: '4.21' };
/** The release is inferred from the date of the change, so this is a warning. */
const THROUGHPUT_IS_TIED_TO_IOPS: ReleaseRange = { from: '4.22' };

function checkRootVolume({ pool, block }: PoolBlock<'aws'>, defaults: AwsPool, release: Release): void {
  const { type, size, iops, throughput } = block.get('rootVolume').fields;
  const inherited = pool && isIn(release, POOLS_ARE_COMPLETED) ? defaults.get('rootVolume') : undefined;
  const typeName =
    type.text || (inherited && (inherited.get('type').text || (pool?.get('name').text === 'edge' ? 'gp2' : 'gp3')));
  if (!typeName) return;
  const kind = typeName.toLowerCase();
  const allIops = iops.number || (inherited?.get('iops').number ?? 0);
  const gap = { severity: isIn(release, GAPS_MAY_PASS) ? 'warning' : 'error' } as const;

  whereKnown(() => {
    if (size.number < 0) size.mustBeWithin(1);
    else if (!inherited) size.expect(() => size.number > 0, 'be at least 1', gap);
  });

  const leastIops = own(LEAST_IOPS, kind);
  if (WITHOUT_IOPS.includes(kind)) iops.expect(() => iops.number === 0, `be left out for type ${quote(typeName)}`);
  else if (leastIops === undefined) type.mustBeOneOf([...Object.keys(LEAST_IOPS), ...WITHOUT_IOPS]);
  else if (iops.number < 0) iops.mustBeWithin(leastIops);
  else if (type.isSet && leastIops > 0) iops.expect(() => allIops !== 0, `be at least ${leastIops}`, gap);

  if (throughput.number === 0) return;
  const most = Math.floor((allIops || GP3.defaultIops) / GP3.iopsPerMiB);
  if (kind !== 'gp3') throughput.refuseValue('it must be left out for any type but gp3');
  else if (throughput.number < GP3.minThroughput || throughput.number > GP3.maxThroughput)
    throughput.mustBeWithin(GP3.minThroughput, GP3.maxThroughput);
  else if (isIn(release, THROUGHPUT_IS_TIED_TO_IOPS) && allIops >= 0)
    throughput.expect(() => throughput.number <= most, `be at most ${most}, a quarter of the volume's iops`, {
      help: `Raise iops to ${throughput.number * GP3.iopsPerMiB}.`,
      severity: 'warning',
    });
}

function checkHostPlacement({ fields: { hostPlacement } }: AwsPool): void {
  if (!hostPlacement.isSet) return;
  const { affinity, dedicatedHost: hosts } = hostPlacement.fields;
  const extra = { help: 'Write affinity: DedicatedHost and the id of each host, or affinity: AnyAvailable alone.' };
  affinity.need('hostPlacement needs it', extra);
  affinity.mustBeOneOf(['AnyAvailable', 'DedicatedHost']);
  if (affinity.text === 'AnyAvailable') hosts.forbid('affinity is AnyAvailable', extra);
  if (affinity.text === 'DedicatedHost')
    needAll([hosts, ...pluck(hosts.items, 'id')], 'affinity is DedicatedHost', extra);
}

export const awsBadPool = defineRule(INSTALLER, {
  id: 'install-config/aws-bad-pool',
  summary: "An AWS pool's architecture, root volume, security groups or placement are refused.",
  why: 'Once a root volume has a type it needs a size too, and iops as that type demands. From 4.22 a pool inherits what it leaves out.',
  source: 'openshift/installer pkg/types/aws/validation/machinepool.go',
  help: 'Correct the value. A sound root volume is {type: gp3, size: 120}.',
  examples: () => inPool('aws', 'rootVolume: {type: io1, size: 120}', 'rootVolume: {type: io1, size: 120, iops: 2000}'),
  check: onPlatform('aws', (config, { release }) => {
    for (const { architecture } of fieldsOf(poolsOf(config))) architecture.mustBeOneOf(['amd64', 'arm64'], 'on AWS');
    checkEach(poolBlocks(config, 'aws'), (entry) => {
      const { additionalSecurityGroupIDs, cpuOptions } = entry.block.fields;
      atMostItems(additionalSecurityGroupIDs, MAX_SECURITY_GROUPS);
      whereKnown(() => checkRootVolume(entry, config.platform.get('aws.defaultMachinePlatform'), release));
      whereKnown(() => checkHostPlacement(entry.block));
      if (cpuOptions.isSet)
        cpuOptions.get('confidentialCompute').need('cpuOptions cannot be empty', { help: 'Remove cpuOptions.' });
    });
  }),
});
