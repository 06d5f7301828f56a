import { defineRule, listed, onCluster, quote } from '../../src/rule-api/index.ts';
import { keysIn, type ReleaseRange, titleOf } from '../../src/rule-api/values.ts';
import { renderedConfigs } from '../../src/rule-api/views.ts';
import { MACHINE_CONFIG } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { machineConfig } from './support/examples.ts';

const KERNELS: Readonly<Record<string, ReleaseRange>> = { default: {}, realtime: {}, '64k-pages': { from: '4.15' } };

export const kernelType = defineRule({
  id: 'machine-config/kernel-type',
  severity: 'error',
  summary: 'A MachineConfig asks for a kernel that the release does not have.',
  why: 'The schema takes any string. The operator knows three, and has kernel-devel only for the default one.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('kernelType'),
  help: 'Use default, realtime or 64k-pages.',
  examples: () => ({ failing: machineConfig('kernelType: rt'), passing: machineConfig('kernelType: realtime') }),
  check: onCluster(MACHINE_CONFIG, (cluster) => {
    const known = keysIn(cluster.release, KERNELS);
    for (const config of renderedConfigs(cluster)) {
      const [kernelType, extensions] = [config.get('spec.kernelType'), config.get('spec.extensions')];
      const kernel = kernelType.text || 'default';
      if (!known.includes(kernel))
        kernelType.report(`${titleOf(cluster.release)} has no kernel type ${quote(kernel)}.`, {
          help: `Use ${listed(known, 'or')}.`,
        });
      else if (kernel !== 'default' && extensions.items.some(({ text }) => text === 'kernel-devel'))
        kernelType.report(`The extension kernel-devel cannot be installed with the ${kernel} kernel.`, {
          help: 'Remove the extension, or use the default kernel.',
        });
    }
  }),
});
