import type { Rule } from '../../src/core/rule.ts';
import { isSubdomain } from '../../src/model/install-config/names.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPool } from './examples.ts';

const DEFAULT_CPUS = 4;
const DEFAULT_CORES_PER_SOCKET = 4;

export const vsphereBadPool: Rule = refusal({
  id: 'install-config/vsphere-bad-pool',
  summary: "A vSphere pool's size or zones are refused.",
  why: 'cpus has to be a multiple of coresPerSocket, and each counts as 4 when it is left out. So "cpus: 6" alone fails.',
  source: 'openshift/installer pkg/types/vsphere/validation/machinepool.go',
  help: 'Write both cpus and coresPerSocket, and name each failure domain at most once under zones.',
  platform: 'vsphere',
  examples: inPool('vsphere', 'cpus: 6', 'cpus: 6, coresPerSocket: 2'),
  check(config, { within, fault, distinct, expects }) {
    const domains = new Set(config.platform.vsphere.failureDomains.items.map(({ name }) => name.value));
    for (const { block } of poolBlocks(config, 'vsphere')) {
      const { cpus, coresPerSocket, memoryMB, osDisk, zones } = block;
      for (const size of [cpus, coresPerSocket, memoryMB, osDisk.diskSizeGB]) within(size, 0);
      const [total, perSocket] = [cpus.value || DEFAULT_CPUS, coresPerSocket.value || DEFAULT_CORES_PER_SOCKET];
      if (total > 0 && perSocket > 0 && total % perSocket !== 0)
        fault(
          cpus.value ? cpus : coresPerSocket,
          `leaves ${total} CPUs to be divided into sockets of ${perSocket} cores`,
        );
      distinct(zones.items);
      for (const zone of zones.items) {
        if (!domains.has(zone.value)) expects(zone, false, 'be the name of a failure domain');
        else
          expects(
            zone,
            /^[a-z].{0,53}$/.test(zone.value) && isSubdomain(zone.value),
            'be a lower-case DNS name of at most 54 characters, with a letter first',
          );
      }
    }
  },
});
