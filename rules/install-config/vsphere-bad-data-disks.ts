import type { Rule } from '../../src/core/rule.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';

const MOST_DISKS = 29;
const LARGEST_GIB = 16384;

export const vsphereBadDataDisks: Rule = refusal({
  id: 'install-config/vsphere-bad-data-disks',
  summary: "A vSphere pool's data disk has a bad name, size or mode, or there are too many.",
  why: 'They share one controller with the root disk.',
  source: 'openshift/installer pkg/types/vsphere/validation/machinepool.go',
  help: 'Give each disk a short name and a sizeGiB.',
  platform: 'vsphere',
  examples: inPool('vsphere', 'dataDisks: [{name: data}]', 'dataDisks: [{name: data, sizeGiB: 100}]'),
  check(config, { atMost, expects, oneOf }) {
    for (const { block } of poolBlocks(config, 'vsphere')) {
      const { dataDisks } = block;
      atMost(dataDisks, MOST_DISKS);
      for (const { name, sizeGiB, provisioningMode } of dataDisks.items) {
        expects(
          name,
          /^[a-z\d](?:[\w-]{0,78}[a-z\d])?$/i.test(name.value),
          'be 1 to 80 letters, digits, and inner hyphens or underscores',
        );
        expects(sizeGiB, sizeGiB.value !== 0 && sizeGiB.value <= LARGEST_GIB, `lie between 1 and ${LARGEST_GIB}`);
        oneOf(provisioningMode, ['Thin', 'Thick', 'EagerlyZeroed']);
      }
    }
  },
});
