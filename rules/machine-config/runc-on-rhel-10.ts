import { installConfig } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, type Example, type Field, onCluster, quote } from '../../src/rule-api/index.ts';
import { stringAt } from '../../src/rule-api/values.ts';
import { BUILT_IN_POOLS, machineObjects, poolsSelectedBy } from '../../src/rule-api/views.ts';
import { textOfDataUrl } from './support/data-url.ts';
import { cannotRender } from './support/effects.ts';
import { storageOf } from './support/entries.ts';
import { runtimeConfig } from './support/examples.ts';
import { type MergedPool, mergedPools } from './support/merged-pools.ts';

const DROP_INS = '/etc/crio/crio.conf.d/';
const WITHOUT_RUNC = ['rhel-10', 'centos-10'];

/** The stream that the files choose for a pool. A custom pool follows the workers. */
function chosenStream(cluster: Cluster, { name, object }: MergedPool): string | undefined {
  const workers = BUILT_IN_POOLS.includes(name)
    ? undefined
    : mergedPools(cluster).find((pool) => pool.name === 'worker');
  return (
    stringAt(object?.value, 'spec', 'osImageStream', 'name') ||
    stringAt(workers?.object?.value, 'spec', 'osImageStream', 'name') ||
    stringAt(machineObjects(cluster, 'OSImageStream')[0]?.value, 'spec', 'defaultStream') ||
    stringAt(cluster.installConfig?.value, 'osImageStream')
  );
}

function defaultStream({ release }: Cluster): string {
  if (release.distribution === 'okd') return 'centos-10';
  return (release.standsInFor?.id ?? release.id).startsWith('4.') ? 'rhel-9' : 'rhel-10';
}

function runtimeIn(toml = ''): string | undefined {
  const table = toml.split(/^[ \t]*(?=\[)/m).find((part) => part.startsWith('[crio.runtime]'));
  return /^[ \t]*default_runtime[ \t]*=[ \t]*["'](\w+)["']/m.exec(table ?? '')?.[1];
}

/** The runtime that CRI-O's drop-ins choose, with the place that says so. The last by name wins. */
function runtimeOf(cluster: Cluster, pool: MergedPool): Field | undefined {
  const dropIns = new Map<string, Field>();
  for (const config of machineObjects(cluster, 'ContainerRuntimeConfig')) {
    const runtime = config.get('spec.containerRuntimeConfig.defaultRuntime');
    if (runtime.isSet && poolsSelectedBy(cluster, config).some(({ name }) => pool.takesRole(name)))
      dropIns.set(`${DROP_INS}01-ctrcfg-defaultRuntime`, runtime);
  }
  for (const file of pool.configs.flatMap((config) => storageOf(config.get('spec.config'), 'files'))) {
    const [path, source] = [file.get('path'), file.get('contents.source')];
    if (path.text.startsWith(DROP_INS))
      dropIns.set(
        path.text,
        path.holding(runtimeIn(textOfDataUrl(source.text, file.get('contents.compression').isSet))),
      );
  }
  return [...dropIns.keys()]
    .sort()
    .map((path) => dropIns.get(path))
    .findLast((runtime) => runtime?.isSet);
}

const onRelease5 = (runtime: string): Example => ({
  files: {
    'install-config.yaml': installConfig(),
    'openshift/runtime.yaml': runtimeConfig(`defaultRuntime: ${runtime}`),
  },
  options: { release: '5.0' },
});

export const runcOnRhel10 = defineRule({
  id: 'machine-config/runc-on-rhel-10',
  severity: 'error',
  summary: 'A pool on RHEL 10 or CentOS Stream 10 has runc as its default runtime.',
  why: 'These systems have only crun, and are the default from 5.0 and on OKD. Without an install-config this is a warning unless the files name the stream, since an upgraded cluster may still be on RHEL 9.',
  source: 'openshift/machine-config-operator pkg/controller/render/render_controller.go',
  releases: { from: '4.23' },
  effect: cannotRender('targets a RHEL 10 OS image where runc is not available'),
  help: 'Use crun, or put the pool on the stream rhel-9.',
  examples: () => ({
    failing: onRelease5('runc'),
    passing: onRelease5('crun'),
  }),
  check: onCluster('*.machineconfiguration.openshift.io', (cluster) => {
    const reported = new Set<Field['at']>();
    for (const pool of mergedPools(cluster)) {
      const chosen = chosenStream(cluster, pool);
      const stream = chosen || defaultStream(cluster);
      // Only the registry knows which system an image of the user's own holds.
      if (!WITHOUT_RUNC.includes(stream) || pool.configs.some((config) => config.get('spec.osImageURL').isSet))
        continue;
      const runtime = runtimeOf(cluster, pool);
      if (runtime?.text !== 'runc' || reported.has(runtime.at)) continue;
      reported.add(runtime.at);
      runtime.report(`This makes runc the runtime of the pool ${quote(pool.name)}, but ${stream} has no runc.`, {
        severity: chosen || cluster.installConfig ? 'error' : 'warning',
      });
    }
  }),
});
