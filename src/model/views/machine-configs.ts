// MachineConfigs, the pools that select them, and the entries of their Ignition configs.
import { type Json, type JsonObject, listAt, objectAt, type Path, stringAt, valueAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { type Cluster, hasUnreadParts, isInstall, type Resource } from '../cluster.ts';
import { type Labels, labelsAt, requirementsOf, selects } from '../label-selectors.ts';
import { resourcesOf } from '../resources.ts';

export const ROLE_LABEL = 'machineconfiguration.openshift.io/role';
export const BUILT_IN_POOLS: readonly string[] = ['master', 'worker', 'arbiter'];
export const IGNITION: Path = ['spec', 'config'];

/** None on plain Kubernetes. */
export const machineObjects = (cluster: Cluster, kind: string): readonly Resource[] =>
  cluster.release.distribution === 'kubernetes'
    ? []
    : resourcesOf(cluster, `${kind}.machineconfiguration.openshift.io`);

export const labelsOf = memoize(({ value }: Resource): Labels => labelsAt(value, 'metadata', 'labels'));

/** To the Machine Config Operator, an empty selector selects nothing. */
export const picks = (selector: Json | undefined, labels: Labels): boolean =>
  requirementsOf(selector).length > 0 && selects(selector, labels);

export const poolTakes = (pool: Resource, labels: Labels): boolean =>
  picks(valueAt(pool.value, 'spec', 'machineConfigSelector'), labels);

export function isInPool(cluster: Cluster, config: Resource): boolean {
  const labels = labelsOf(config);
  return (
    BUILT_IN_POOLS.includes(labels[ROLE_LABEL] ?? '') ||
    machineObjects(cluster, 'MachineConfigPool').some((pool) => poolTakes(pool, labels))
  );
}

/** Whether the files hold every pool that there will be when the configs are first rendered. */
export const knowsAllPools = (cluster: Cluster): boolean => isInstall(cluster) && !hasUnreadParts(cluster);

/** The operator validates a config only once a pool selects it. */
export const renderedConfigs = memoize((cluster: Cluster): readonly Resource[] => {
  const configs = machineObjects(cluster, 'MachineConfig');
  return knowsAllPools(cluster) ? configs.filter((config) => isInPool(cluster, config)) : configs;
});

export interface IgnitionConfig {
  at: Resource;
  ignition: JsonObject;
  /** Spec 2 has other fields, and is converted with its repeats removed. */
  isSpec3: boolean;
}

export const ignitionConfigs = memoize((cluster: Cluster): IgnitionConfig[] =>
  renderedConfigs(cluster).flatMap((at) => {
    const ignition = objectAt(at.value, ...IGNITION);
    return ignition ? [{ at, ignition, isSpec3: /^3\./.test(stringAt(ignition, 'ignition', 'version') ?? '') }] : [];
  }),
);

/** A file, directory, link, unit or drop-in. */
export interface IgnitionEntry {
  config: IgnitionConfig;
  /** From the MachineConfig to the entry. */
  path: Path;
  entry: JsonObject;
}

export function entriesAt(config: IgnitionConfig, list: Path): IgnitionEntry[] {
  return listAt(config.at.value, ...list).flatMap((item, index) => {
    const entry = objectAt(item);
    return entry ? [{ config, path: [...list, index], entry }] : [];
  });
}

export const storageOf = (config: IgnitionConfig, ...lists: readonly string[]): IgnitionEntry[] =>
  lists.flatMap((list) => entriesAt(config, [...IGNITION, 'storage', list]));

/** All that has a path on the node. */
export const nodesOf = (config: IgnitionConfig): IgnitionEntry[] => storageOf(config, 'files', 'directories', 'links');

export const unitsOf = (config: IgnitionConfig): IgnitionEntry[] =>
  entriesAt(config, [...IGNITION, 'systemd', 'units']);

export const dropinsOf = ({ config, path }: IgnitionEntry): IgnitionEntry[] => entriesAt(config, [...path, 'dropins']);

export const ignitionFiles = (cluster: Cluster): IgnitionEntry[] =>
  ignitionConfigs(cluster).flatMap((config) => storageOf(config, 'files'));
