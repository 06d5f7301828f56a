import { atTopLevel, TECH_PREVIEW } from '../../src/rule-api/examples.ts';
import { checkEach, counted, defineRule, fieldsOf, pluck, unique } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform, poolBlocks, setupBlockOf } from '../../src/rule-api/install-config.ts';
import { formatPath } from '../../src/rule-api/values.ts';

const withDisk = (nameSuffix: string): string =>
  `controlPlane: {diskSetup: [{type: etcd, etcd: {platformDiskID: etcd}}], platform: {azure: {dataDisks: [{nameSuffix: ${nameSuffix}, lun: 0, diskSizeGB: 64}]}}}`;

export const azureBadDataDisks = defineRule(INSTALLER, {
  id: 'install-config/azure-bad-data-disks',
  summary: "A pool's data disks do not match its diskSetup.",
  why: 'The two lists are paired by position. The default pool can have no data disks.',
  source: 'openshift/installer pkg/types/azure/validation/machinepool.go',
  help: 'Give each diskSetup entry a data disk at the same position, with its own lun, a size and the same name.',
  examples: () => atTopLevel(withDisk('data'), withDisk('etcd'), 'azure', { top: TECH_PREVIEW }),
  check: onPlatform('azure', (config) => {
    checkEach(poolBlocks(config, 'azure'), ({ pool, block }) => {
      const { dataDisks } = block.fields;
      const [disks, setups] = [dataDisks.items, pool?.get('diskSetup').items ?? []];
      if (!pool && disks.length > 0)
        dataDisks.forbid('the default pool takes none', { help: 'Move them to controlPlane or compute.' });
      if (disks.length === 0 || setups.length === 0) return;
      if (disks.length < setups.length)
        dataDisks.refuse(`has ${counted(disks.length, 'disk')}, but diskSetup has ${setups.length}`);
      unique(pluck(disks, 'lun'));
      checkEach(fieldsOf(disks).entries(), ([index, { lun, diskSizeGB, nameSuffix }]) => {
        lun.need('the pool has a diskSetup');
        lun.mustBeWithin(0, 63);
        diskSizeGB.mustBeWithin(1);
        const setup = setups[index];
        const block = setup && setupBlockOf(setup);
        if (block?.isSet)
          nameSuffix.expect(
            (text) => text === block.get('platformDiskID').text,
            `equal ${formatPath(block.get('platformDiskID').path)}`,
          );
      });
    });
  }),
});
