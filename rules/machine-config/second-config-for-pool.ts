import { stopsBootstrap } from '../../src/rule-api/effects.ts';
import { sourceInstall } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  type Example,
  onCluster,
  type Problem,
  quote,
  type Resource,
} from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import {
  installResources,
  isRenderedProfile,
  machineObjects,
  nameOf,
  POOL_SELECTOR,
  performanceProfiles,
  poolsOfProfile,
  poolsSelectedBy,
} from '../../src/rule-api/views.ts';
import { READ_AT_BOOTSTRAP } from './support/effects.ts';
import { kubeletConfig } from './support/examples.ts';

const LOG_LINES = {
  KubeletConfig: 'found multiple KubeletConfigs targeting MachineConfigPool',
  ContainerRuntimeConfig: 'found multiple ContainerConfig targeting MachineConfigPool',
};

/** By pool, the profile for which bootstrap generates a KubeletConfig. */
function generatedFor(cluster: Cluster, travelling: ReadonlySet<Resource>): [string, Resource][] {
  if (!isIn(cluster.release, { from: '4.16' })) return [];
  return performanceProfiles(cluster)
    .filter((profile) => travelling.has(profile) && isRenderedProfile(profile))
    .flatMap((profile) => poolsOfProfile(cluster, profile).map(({ name }): [string, Resource] => [name, profile]));
}

function clash(at: Resource, first: Resource, pool: string): Problem {
  const problem: Problem = {
    at,
    path: POOL_SELECTOR,
    part: 'key',
    message: `The pool ${quote(pool)} already has ${nameOf(first)}, and bootstrap takes only one for each pool.`,
    related: [{ at: first, path: ['metadata', 'name'], message: 'The other one.' }],
  };
  if (first.kind === at.kind) return problem;
  return {
    ...problem,
    severity: 'warning',
    message: `The pool ${quote(pool)} gets a KubeletConfig from ${nameOf(first)}, and bootstrap takes only one for each pool.`,
    help: "Move the settings into the profile's annotation kubeletconfig.experimental.",
  };
}

const twoConfigs = (role: string): Example =>
  sourceInstall('', {
    'openshift/a.yaml': kubeletConfig('maxPods: 500'),
    'openshift/b.yaml': kubeletConfig('podPidsLimit: 8192', { name: 'pids' }).replace('/worker', `/${role}`),
  });

export const secondConfigForPool = defineRule({
  id: 'machine-config/second-config-for-pool',
  severity: 'error',
  summary: 'An install has two KubeletConfigs, or two ContainerRuntimeConfigs, for one pool.',
  why: 'A running cluster takes several, but bootstrap refuses the second. A PerformanceProfile brings a KubeletConfig of its own; a clash with that one is a warning.',
  source:
    'openshift/machine-config-operator pkg/controller/kubelet-config/kubelet_config_bootstrap.go, pkg/controller/container-runtime-config/container_runtime_config_bootstrap.go',
  releases: READ_AT_BOOTSTRAP,
  effect: stopsBootstrap(LOG_LINES.KubeletConfig),
  help: 'Merge the two, or create one of them after the install.',
  examples: () => ({ failing: twoConfigs('worker'), passing: twoConfigs('master') }),
  check: onCluster('*.machineconfiguration.openshift.io', (cluster, report) => {
    const travelling = new Set(installResources(cluster));
    for (const [kind, logLine] of Object.entries(LOG_LINES)) {
      const taken = new Map(kind === 'KubeletConfig' ? generatedFor(cluster, travelling) : []);
      for (const at of machineObjects(cluster, kind).filter((each) => travelling.has(each))) {
        const problems = poolsSelectedBy(cluster, at).flatMap(({ name }) => {
          const first = taken.get(name);
          if (first?.kind !== kind) taken.set(name, at);
          // Two of one name are duplicates, which is a fault of its own.
          return first && nameOf(first) !== nameOf(at) ? [clash(at, first, name)] : [];
        });
        if (problems[0]) report({ ...problems[0], effect: stopsBootstrap(logLine) });
      }
    }
  }),
});
