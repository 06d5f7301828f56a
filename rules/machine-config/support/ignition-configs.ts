// The Ignition configs of a cluster, wherever they are written.

import { raw, type Type } from '../../../src/rule-api/go-types.ts';
import { type Cluster, type Field, type Reporter, trailOf } from '../../../src/rule-api/index.ts';
import {
  isObject,
  type Json,
  listAt,
  memoize,
  type Path,
  type Release,
  type Subject,
  stringAt,
  valueAt,
} from '../../../src/rule-api/values.ts';
import { renderedConfigs } from '../../../src/rule-api/views.ts';
import { type ButaneVersion, butaneVersionOf } from './butane-versions.ts';
import { IgnitionField } from './ignition-field.ts';
import { butaneTypeOf, ignitionTypeOf, NEWEST_SPEC } from './ignition-fields.ts';

export interface IgnitionConfig {
  cluster: Cluster;
  release: Release;
  at: Subject;
  path: Path;
  carrier: 'machine-config' | 'ignition' | 'butane';
  butane?: ButaneVersion;
  /** The minor of spec 3. Undefined for spec 2, which has other fields, and for a version that cannot be read. */
  spec: number | undefined;
  /** Its version is later than any that is known, so it may have more fields. */
  isNewer: boolean;
  type: Type;
}

/** What `boot_device` makes, by list: the field that tells entries apart, and its values. */
const OF_BOOT_DEVICE: Readonly<Record<string, readonly [string, RegExp]>> = {
  raid: ['name', /^md-(?:boot|root)$/],
  luks: ['name', /^root$/],
  filesystems: ['device', /^\/dev\/(?:md\/md-(?:boot|root)|mapper\/root|disk\/by-partlabel\/esp-\d+)$/],
};

function isPartial(config: Json, list: string, entry: Json): boolean {
  if (list === 'files' || list === 'links')
    return listAt(config, 'storage', 'trees').length > 0 && !valueAt(entry, 'contents') && !valueAt(entry, 'target');
  const [key = '', made] = OF_BOOT_DEVICE[list] ?? [];
  return Boolean(valueAt(config, 'boot_device') && made?.test(stringAt(entry, key) ?? ''));
}

export function rootOf(config: IgnitionConfig, report: Reporter = config.cluster.report): Field {
  const { at, path, type, butane } = config;
  const scope = butane
    ? { at, report, isButane: true, isPartial: (list: string, entry: Json) => isPartial(at.value, list, entry) }
    : { at, report, isButane: false };
  return new IgnitionField(valueAt(at.value, ...path), scope, trailOf(path), type);
}

function inJson(cluster: Cluster, carrier: IgnitionConfig['carrier'], at: Subject, path: Path): IgnitionConfig {
  const untyped = { cluster, release: cluster.release, at, path, carrier, spec: undefined, isNewer: false, type: raw };
  const minor = /^3\.(\d+)/.exec(rootOf(untyped).get('ignition.version').text)?.[1];
  if (minor === undefined) return untyped;
  const spec = Math.min(Number(minor), NEWEST_SPEC);
  return { ...untyped, spec, isNewer: Number(minor) > spec, type: ignitionTypeOf(spec) };
}

function inButane(cluster: Cluster, at: Subject): IgnitionConfig[] {
  const butane = butaneVersionOf(at.value);
  if (!butane) return [];
  const { spec, isNewer } = butane;
  const type = butaneTypeOf(butane);
  return [{ cluster, release: cluster.release, at, path: [], carrier: 'butane', butane, spec, isNewer, type }];
}

/** Of MachineConfigs, only those that the operator will render. */
export const ignitionConfigs = memoize((cluster: Cluster): IgnitionConfig[] => [
  ...renderedConfigs(cluster)
    .filter(({ value }) => isObject(valueAt(value, 'spec', 'config')))
    .map((config) => inJson(cluster, 'machine-config', config.get('spec.config').at, ['spec', 'config'])),
  ...(cluster.ignitionFiles ?? []).flatMap(({ language, config }) => {
    if (!config) return [];
    return language === 'butane' ? inButane(cluster, config) : [inJson(cluster, language, config, [])];
  }),
]);

/** Whether the Machine Config Operator reads it, as it is or once Butane has made a MachineConfig of it. */
export const isForOperator = ({ carrier, butane }: IgnitionConfig): boolean =>
  carrier === 'machine-config' || butane?.variant === 'openshift';
