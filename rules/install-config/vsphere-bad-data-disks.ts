import { inPool } from '../../src/rule-api/examples.ts';
import { atMostItems, defineRule, fieldsOf } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform, poolBlocks } from '../../src/rule-api/install-config.ts';

const MAX_DISKS = 29;
const LARGEST_GIB = 16384;

export const vsphereBadDataDisks = defineRule(INSTALLER, {
  id: 'install-config/vsphere-bad-data-disks',
  summary: "A vSphere pool's data disk has a bad name, size or mode, or there are too many.",
  why: 'They share one controller with the root disk.',
  source: 'openshift/installer pkg/types/vsphere/validation/machinepool.go',
  help: 'Give each disk a short name and a sizeGiB.',
  examples: () => inPool('vsphere', 'dataDisks: [{name: data}]', 'dataDisks: [{name: data, sizeGiB: 100}]'),
  check: onPlatform('vsphere', (config) => {
    for (const { block } of poolBlocks(config, 'vsphere')) {
      const { dataDisks } = block.fields;
      atMostItems(dataDisks, MAX_DISKS);
      for (const { name, sizeGiB, provisioningMode } of fieldsOf(dataDisks.knownItems)) {
        name.expect(
          (text) => /^[a-z\d](?:[\w-]{0,78}[a-z\d])?$/i.test(text),
          'be 1 to 80 letters, digits, and inner hyphens or underscores',
        );
        sizeGiB.expect(() => sizeGiB.number !== 0 && sizeGiB.number <= LARGEST_GIB, `lie between 1 and ${LARGEST_GIB}`);
        provisioningMode.mustBeOneOf(['Thin', 'Thick', 'EagerlyZeroed']);
      }
    }
  }),
});
