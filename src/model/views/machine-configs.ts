// MachineConfigs, the pools that select them, and the entries of their Ignition configs.
import { isObject, type Json, valueAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { type Cluster, hasUnreadParts, type Resource } from '../cluster.ts';
import { isInstall } from '../cluster-input.ts';
import type { Field } from '../field.ts';
import { type Labels, labelsAt, requirementsOf, selects } from '../label-selectors.ts';
import { resourcesOf } from '../resources.ts';

export const ROLE_LABEL = 'machineconfiguration.openshift.io/role';
export const BUILT_IN_POOLS: readonly string[] = ['master', 'worker', 'arbiter'];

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

const isMap = ({ value }: Field): boolean => isObject(value);

export const ignitionConfigs = memoize((cluster: Cluster): Field[] =>
  renderedConfigs(cluster)
    .map((config) => config.get('spec.config'))
    .filter(isMap),
);

/** Spec 2 has other fields, and is converted with its repeats removed. */
export const isSpec3 = (config: Field): boolean => config.get('ignition.version').text.startsWith('3.');

/** A value as Go's lenient decoder finds it: under its name in any letter case. */
export const inAnyLetterCase = (holder: Field | undefined, name: string): Field | undefined =>
  holder?.entries.findLast((entry) => entry.name.toLowerCase() === name.toLowerCase());

/** The files, units, users or the like of one list. */
export const entriesOf = (holder: Field, list: string): Field[] => holder.get(list).items.filter(isMap);

export const storageOf = (config: Field, ...lists: readonly string[]): Field[] =>
  lists.flatMap((list) => entriesOf(config, `storage.${list}`));

/** All that has a path on the node. */
export const nodesOf = (config: Field): Field[] => storageOf(config, 'files', 'directories', 'links');

export const unitsOf = (config: Field): Field[] => entriesOf(config, 'systemd.units');

export const dropinsOf = (unit: Field): Field[] => entriesOf(unit, 'dropins');
