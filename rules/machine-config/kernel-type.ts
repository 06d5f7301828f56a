import {
  type Cluster,
  defineRule,
  type Field,
  listed,
  onCluster,
  quote,
  type Resource,
  relatedTo,
} from '../../src/rule-api/index.ts';
import { keysIn, type ReleaseRange, titleOf } from '../../src/rule-api/values.ts';
import { isInstall, renderedConfigs } from '../../src/rule-api/views.ts';
import { MACHINE_CONFIG } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { machineConfig } from './support/examples.ts';
import { mergedPools } from './support/merged-pools.ts';

const KERNELS: Readonly<Record<string, ReleaseRange>> = { default: {}, realtime: {}, '64k-pages': { from: '4.15' } };

/** The operator looks at the merged pool, so the two may come from different configs. */
function checkKernelDevel(cluster: Cluster, others: readonly string[]): void {
  const reported = new Set<Resource>();
  const develOf = (config: Resource): Field | undefined =>
    config.get('spec.extensions').items.find(({ text }) => text === 'kernel-devel');
  for (const configs of [
    ...renderedConfigs(cluster).map((config) => [config]),
    ...mergedPools(cluster).map((pool) => pool.configs),
  ]) {
    const chooser = configs.findLast((config) => others.includes(config.get('spec.kernelType').text));
    const extension = configs.map(develOf).find((one) => one !== undefined);
    if (!chooser || !extension || reported.has(chooser)) continue;
    reported.add(chooser);
    const kernel = chooser.get('spec.kernelType');
    kernel.report(`The extension kernel-devel cannot be installed with the ${kernel.text} kernel.`, {
      help: 'Remove the extension, or use the default kernel.',
      severity: configs.length === 1 || isInstall(cluster) ? 'error' : 'warning',
      ...relatedTo(extension, 'The extension.'),
    });
  }
}

export const kernelType = defineRule({
  id: 'machine-config/kernel-type',
  severity: 'error',
  summary: 'A MachineConfig asks for a kernel that the release does not have.',
  why: 'The schema takes any string. The operator knows three, and has kernel-devel only for the default one. Outside an install, a clash between two MachineConfigs is a warning.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('kernelType'),
  help: 'Use default, realtime or 64k-pages.',
  examples: () => ({ failing: machineConfig('kernelType: rt'), passing: machineConfig('kernelType: realtime') }),
  check: onCluster(MACHINE_CONFIG, (cluster) => {
    const known = keysIn(cluster.release, KERNELS);
    for (const config of renderedConfigs(cluster)) {
      const kernelType = config.get('spec.kernelType');
      const kernel = kernelType.text || 'default';
      if (!known.includes(kernel))
        kernelType.report(`${titleOf(cluster.release)} has no kernel type ${quote(kernel)}.`, {
          help: `Use ${listed(known, 'or')}.`,
        });
    }
    checkKernelDevel(
      cluster,
      known.filter((kernel) => kernel !== 'default'),
    );
  }),
});
