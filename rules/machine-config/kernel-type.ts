import { stringAt, stringsAt } from '../../src/core/json.ts';
import { keysIn, type ReleaseRange, titleOf } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { listed, quote } from '../../src/core/wording.ts';
import { renderedConfigs } from '../../src/model/views/machine-configs.ts';
import { machineConfig } from './examples.ts';
import { cannotRender } from './outcomes.ts';

const PATH = ['spec', 'kernelType'];
const KERNELS: Readonly<Record<string, ReleaseRange>> = { default: {}, realtime: {}, '64k-pages': { from: '4.15' } };

export const kernelType: Rule = {
  id: 'machine-config/kernel-type',
  severity: 'error',
  summary: 'A MachineConfig asks for a kernel that the release does not have.',
  why: 'The schema takes any string. The operator knows three, and has kernel-devel only for the default one.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('kernelType'),
  help: 'Use default, realtime or 64k-pages.',
  examples: { failing: machineConfig('kernelType: rt'), passing: machineConfig('kernelType: realtime') },
  check(cluster, report) {
    const { release } = cluster;
    const known = keysIn(release, KERNELS);
    for (const at of renderedConfigs(cluster)) {
      const kernel = stringAt(at.value, ...PATH) || 'default';
      if (!known.includes(kernel)) {
        const message = `${titleOf(release)} has no kernel type ${quote(kernel)}.`;
        report({ at, path: PATH, message, help: `Use ${listed(known, 'or')}.` });
      } else if (kernel !== 'default' && stringsAt(at.value, 'spec', 'extensions').includes('kernel-devel')) {
        const message = `The extension kernel-devel cannot be installed with the ${kernel} kernel.`;
        report({ at, path: PATH, message, help: 'Remove the extension, or use the default kernel.' });
      }
    }
  },
};
