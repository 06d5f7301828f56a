import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { poolsOf, setupBlockOf } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel, TECH_PREVIEW } from './examples.ts';

const LONGEST_DISK_ID = 12;
/** The release is inferred from the date of the change, so this is a warning. */
const NO_SWAP_ON_CONTROL_PLANE: ReleaseRange = { from: '4.22' };

export const badDiskSetup: Rule = refusal({
  id: 'install-config/bad-disk-setup',
  summary: "A pool's diskSetup is incomplete, or repeats a disk.",
  why: 'Each entry needs the block that its type names. There is at most one disk for swap, and on the control plane one for etcd.',
  source: 'openshift/installer pkg/types/validation/machinepools.go',
  help: 'Give each entry the block of its type, with a short platformDiskID.',
  examples: atTopLevel(
    'controlPlane: {diskSetup: [{type: etcd}]}',
    'controlPlane: {diskSetup: [{type: etcd, etcd: {platformDiskID: etcd}}]}',
    'aws',
    { top: TECH_PREVIEW },
  ),
  check(config, { needs, expects, distinct }, { release }) {
    for (const pool of poolsOf(config)) {
      for (const disk of pool.diskSetup.items) {
        const { type } = disk;
        const { platformDiskID } = disk.userDefined;
        const block = setupBlockOf(disk);
        if (block) needs([block], `type is ${quote(type.value)}`);
        if (type.value === 'user-defined')
          expects(
            platformDiskID,
            platformDiskID.value.length <= LONGEST_DISK_ID,
            `have at most ${LONGEST_DISK_ID} characters`,
          );
        if (type.value === 'etcd')
          expects(type, pool === config.controlPlane, 'be another, since only the control plane runs etcd');
        if (type.value === 'swap' && isIn(release, NO_SWAP_ON_CONTROL_PLANE))
          expects(type, pool !== config.controlPlane, 'be another, since the control plane cannot swap', {
            help: 'Remove the entry.',
            severity: 'warning',
          });
      }
      distinct(
        pool.diskSetup.items.map(({ type }) => type).filter(({ value }) => value === 'etcd' || value === 'swap'),
      );
    }
  },
});
