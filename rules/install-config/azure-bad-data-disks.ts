import { formatPath } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { counted } from '../../src/core/wording.ts';
import { poolBlocks, setupBlockOf } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel, TECH_PREVIEW } from './examples.ts';

const withDisk = (nameSuffix: string): string =>
  `controlPlane: {diskSetup: [{type: etcd, etcd: {platformDiskID: etcd}}], platform: {azure: {dataDisks: [{nameSuffix: ${nameSuffix}, lun: 0, diskSizeGB: 64}]}}}`;

export const azureBadDataDisks: Rule = refusal({
  id: 'install-config/azure-bad-data-disks',
  summary: "A pool's data disks do not match its diskSetup.",
  why: 'The two lists are paired by position. The default pool can have no data disks.',
  source: 'openshift/installer pkg/types/azure/validation/machinepool.go',
  help: 'Give each diskSetup entry a data disk at the same position, with its own lun, a size and the same name.',
  platform: 'azure',
  examples: atTopLevel(withDisk('data'), withDisk('etcd'), 'azure', { top: TECH_PREVIEW }),
  check(config, { forbids, fault, needs, within, distinct, expects }) {
    for (const { pool, block } of poolBlocks(config, 'azure')) {
      const { dataDisks } = block;
      const [disks, setups] = [dataDisks.items, pool?.diskSetup.items ?? []];
      if (!pool && disks.length > 0)
        forbids([dataDisks], 'the default pool takes none', { help: 'Move them to controlPlane or compute.' });
      if (disks.length === 0 || setups.length === 0) continue;
      if (disks.length < setups.length)
        fault(dataDisks, `has ${counted(disks.length, 'disk')}, but diskSetup has ${setups.length}`);
      distinct(disks.map(({ lun }) => lun));
      for (const [index, { lun, diskSizeGB, nameSuffix }] of disks.entries()) {
        needs([lun], 'the pool has a diskSetup');
        within(lun, 0, 63);
        within(diskSizeGB, 1);
        const setup = setups[index];
        const block = setup && setupBlockOf(setup);
        if (block?.isSet)
          expects(
            nameSuffix,
            nameSuffix.value === block.platformDiskID.value,
            `equal ${formatPath(block.platformDiskID.path)}`,
          );
      }
    }
  },
});
