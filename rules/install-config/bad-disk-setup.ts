import { atTopLevel, TECH_PREVIEW } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, pluck, quote, unique } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, poolsOf, setupBlockOf } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const LONGEST_DISK_ID = 12;
/** The release is inferred from the date of the change, so this is a warning. */
const NO_SWAP_ON_CONTROL_PLANE: ReleaseRange = { from: '4.22' };

export const badDiskSetup = defineRule(INSTALLER, {
  id: 'install-config/bad-disk-setup',
  summary: "A pool's diskSetup is incomplete, or repeats a disk.",
  why: 'Each entry needs the block that its type names. There is at most one disk for swap, and on the control plane one for etcd.',
  source: 'openshift/installer pkg/types/validation/machinepools.go',
  help: 'Give each entry the block of its type, with a short platformDiskID.',
  examples: () =>
    atTopLevel(
      'controlPlane: {diskSetup: [{type: etcd}]}',
      'controlPlane: {diskSetup: [{type: etcd, etcd: {platformDiskID: etcd}}]}',
      'aws',
      { top: TECH_PREVIEW },
    ),
  check: onInstallConfig((config, { release }) => {
    checkEach(poolsOf(config), (pool) => {
      checkEach(pool.get('diskSetup').knownItems, (disk) => {
        const { type } = disk.fields;
        const { platformDiskID } = disk.get('userDefined').fields;
        const block = setupBlockOf(disk);
        if (block) block.need(`type is ${quote(type.text)}`);
        if (type.text === 'user-defined')
          platformDiskID.expect((text) => text.length <= LONGEST_DISK_ID, `have at most ${LONGEST_DISK_ID} characters`);
        if (type.text === 'etcd')
          type.expect(() => pool === config.controlPlane, 'be another, since only the control plane runs etcd');
        if (type.text === 'swap' && isIn(release, NO_SWAP_ON_CONTROL_PLANE))
          type.expect(() => pool !== config.controlPlane, 'be another, since the control plane cannot swap', {
            help: 'Remove the entry.',
            severity: 'warning',
          });
      });
      unique(pluck(pool.get('diskSetup').items, 'type').filter(({ text }) => text === 'etcd' || text === 'swap'));
    });
  }),
});
