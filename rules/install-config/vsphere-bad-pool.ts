import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, unique } from '../../src/rule-api/index.ts';
import { INSTALLER, isSubdomain, onPlatform, poolBlocks } from '../../src/rule-api/install-config.ts';

const DEFAULT_CPUS = 4;
const DEFAULT_CORES_PER_SOCKET = 4;

export const vsphereBadPool = defineRule(INSTALLER, {
  id: 'install-config/vsphere-bad-pool',
  summary: "A vSphere pool's size or zones are refused.",
  why: 'cpus has to be a multiple of coresPerSocket, and each counts as 4 when it is left out. So "cpus: 6" alone fails.',
  source: 'openshift/installer pkg/types/vsphere/validation/machinepool.go',
  help: 'Write both cpus and coresPerSocket, and name each failure domain at most once under zones.',
  examples: () => inPool('vsphere', 'cpus: 6', 'cpus: 6, coresPerSocket: 2'),
  check: onPlatform('vsphere', (config) => {
    const domains = new Set(
      config.platform.get('vsphere.failureDomains').items.map(({ fields: { name } }) => name.text),
    );
    checkEach(poolBlocks(config, 'vsphere'), ({ block }) => {
      const { cpus, coresPerSocket, memoryMB, osDisk, zones } = block.fields;
      for (const size of [cpus, coresPerSocket, memoryMB, osDisk.get('diskSizeGB')]) size.mustBeWithin(0);
      const [total, perSocket] = [cpus.number || DEFAULT_CPUS, coresPerSocket.number || DEFAULT_CORES_PER_SOCKET];
      if (total > 0 && perSocket > 0 && total % perSocket !== 0)
        (cpus.number ? cpus : coresPerSocket).refuse(
          `leaves ${total} CPUs to be divided into sockets of ${perSocket} cores`,
        );
      unique(zones.knownItems);
      checkEach(zones.knownItems, (zone) => {
        if (!domains.has(zone.text)) zone.refuseValue('it must be the name of a failure domain');
        else
          zone.expect(
            (text) => /^[a-z].{0,53}$/.test(text) && isSubdomain(text),
            'be a lower-case DNS name of at most 54 characters, with a letter first',
          );
      });
    });
  }),
});
