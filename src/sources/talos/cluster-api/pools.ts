// Groups of like machines, and the Talos config that each group gets.

import { groupBy } from '../../../core/collections.ts';
import { numberAt, stringAt, valueAt } from '../../../core/json.ts';
import type { TalosVersion } from '../../../core/versions.ts';
import type { Manifest } from '../../../syntax/manifests.ts';
import { together } from '../config-files.ts';
import type { Loaded } from '../model.ts';
import { configsOf, type Environment, fragmentsOf, type Machine, PatchReader } from './configs.ts';
import { inside, named, ofKind, type Part, partOf, specOf, targetOf, valueIn } from './objects.ts';
import { serverSourceOf } from './servers.ts';

export const WORKER_KINDS: readonly string[] = ['MachineDeployment', 'MachineSet', 'MachinePool', 'Machine'];

export interface MachinePool extends Machine, Loaded {
  /** A TalosControlPlane, or one of `WORKER_KINDS`. */
  owner: Manifest;
  /** The spec of its MetalMachines, where Sidero provides them. */
  metal?: Part;
  /** Whether the config of each of its machines is among `configs`. */
  isComplete: boolean;
}

/** Undefined where it is a variable, or an autoscaler sets it. */
export function replicasOf({ value }: Manifest): number | undefined {
  const isScaled =
    valueAt(value, 'metadata', 'annotations', 'cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size') !==
    undefined;
  if (isScaled) return undefined;
  return (valueAt(value, 'spec', 'replicas') ?? null) === null ? 1 : numberAt(value, 'spec', 'replicas');
}

export const workerGroupsOf = (objects: readonly Manifest[]): Manifest[] =>
  WORKER_KINDS.flatMap((kind) => ofKind(objects, kind));

/** Every TalosConfig spec, the deprecated `init` block of a control plane included. */
export function bootstrapSpecsOf(objects: readonly Manifest[]): Part[] {
  const ofControlPlanes = ofKind(objects, 'TalosControlPlane').flatMap((plane) =>
    ['controlplane', 'init'].map((key) => partOf(plane, 'spec', 'controlPlaneConfig', key)),
  );
  const others = [...ofKind(objects, 'TalosConfigTemplate'), ...ofKind(objects, 'TalosConfig')].map(specOf);
  return [...ofControlPlanes, ...others].filter((spec) => valueIn(spec, 'generateType'));
}

function poolOf(owner: Manifest, machine: Machine, infrastructure: Part, environment: Environment): MachinePool {
  const template = targetOf(environment.objects, infrastructure);
  const metal = template?.kind.startsWith('MetalMachine') ? specOf(template) : undefined;
  const placed = { ...machine, ...(metal && serverSourceOf(environment.objects, metal)) };
  return { owner, metal, ...placed, ...configsOf(placed, environment) };
}

export function infrastructureOf(plane: Manifest): Part {
  const older = partOf(plane, 'spec', 'infrastructureTemplate');
  return valueIn(older) ? older : partOf(plane, 'spec', 'machineTemplate', 'spec', 'infrastructureRef');
}

function poolsOf(environment: Environment): MachinePool[] {
  const { objects } = environment;
  const owners = groupBy(ofKind(objects, 'Cluster'), (cluster) =>
    targetOf(objects, partOf(cluster, 'spec', 'controlPlaneRef')),
  );
  const planes = ofKind(objects, 'TalosControlPlane').map((plane) => {
    const machine = {
      bootstrap: partOf(plane, 'spec', 'controlPlaneConfig', 'controlplane'),
      cluster: owners.get(plane)?.[0],
    };
    return poolOf(plane, machine, infrastructureOf(plane), environment);
  });
  const workers = workerGroupsOf(objects).flatMap((group) => {
    const config = targetOf(objects, inside(specOf(group), 'bootstrap', 'configRef'));
    if (!config?.kind.startsWith('TalosConfig')) return [];
    const cluster = named(objects, 'Cluster', stringAt(group.value, 'spec', 'clusterName'), group.namespace);
    return poolOf(
      group,
      { bootstrap: specOf(config), cluster },
      inside(specOf(group), 'infrastructureRef'),
      environment,
    );
  });
  return [...planes, ...workers];
}

export function loadPools(
  objects: readonly Manifest[],
  asked: TalosVersion | undefined,
): Loaded & { pools: MachinePool[] } {
  const reader = new PatchReader();
  const environment = { objects, reader, asked };
  const pools = poolsOf(environment);
  const isUnused = (spec: Part): boolean => !reader.has(spec);
  const unusedConfigs = bootstrapSpecsOf(objects)
    .filter(isUnused)
    .map((bootstrap) => configsOf({ bootstrap }, environment));
  const unusedServers = [...ofKind(objects, 'ServerClass'), ...ofKind(objects, 'Server')]
    .map(specOf)
    .filter(isUnused)
    .map((spec) => fragmentsOf(spec, environment));
  return { pools, ...together([...pools, ...unusedConfigs, ...unusedServers, { faults: reader.faults, configs: [] }]) };
}
