// Tells machine configs from patches, and both from the other YAML of a repository.

import { isObject, type Json, objectAt, stringAt, valueAt } from '../../core/json.ts';
import { isEncrypted } from '../../model/sops.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import { documentKinds } from './config/schema.ts';

export type Role = 'config' | 'patch';

const TOP_KEYS = ['version', 'debug', 'persist', 'machine', 'cluster'];

/** Other tools have `machine` and `cluster` too, but not with these under them. */
const TELLING_KEYS = {
  machine:
    'certSANs kubelet install env files sysctls sysfs registries systemDiskEncryption features udev kernel nodeLabels nodeAnnotations nodeTaints network.interfaces network.nameservers network.hostname network.kubespan network.extraHostEntries time.servers',
  cluster:
    'allowSchedulingOnControlPlanes allowSchedulingOnMasters inlineManifests extraManifests externalCloudProvider coreDNS network.cni.name network.podSubnets network.serviceSubnets controlPlane.endpoint etcd.advertisedSubnets apiServer.admissionControl proxy.disabled',
} as const;

const CREDENTIALS = ['machine.token', 'machine.ca', 'cluster.token', 'cluster.ca'];
const ESSENTIALS = ['machine.type', 'machine.install', 'cluster.controlPlane'];

const has = (value: Json, keys: string): boolean => valueAt(value, ...keys.split('.')) !== undefined;

/** Patches seldom hold credentials, and those that do hold little else. */
const mayBeWhole = (value: Json): boolean =>
  CREDENTIALS.some((keys) => valueAt(value, ...keys.split('.'))) &&
  (stringAt(value, 'version') === 'v1alpha1' || ESSENTIALS.filter((keys) => has(value, keys)).length > 1);

const hasBothSections = (value: Json): boolean => has(value, 'machine') && has(value, 'cluster');

const isWhole = (value: Json): boolean => mayBeWhole(value) && hasBothSections(value);

const hasOnlyTopKeys = (value: Json): boolean =>
  isObject(value) &&
  (objectAt(value, 'machine') ?? objectAt(value, 'cluster')) !== undefined &&
  Object.keys(value).every((key) => TOP_KEYS.includes(key));

const hasTellingKey = (value: Json): boolean =>
  Object.entries(TELLING_KEYS).some(([section, keys]) =>
    keys.split(' ').some((key) => has(value, `${section}.${key}`)),
  );

const isTalosDocument = (value: Json): boolean =>
  stringAt(value, 'apiVersion') === 'v1alpha1' && documentKinds().has(stringAt(value, 'kind') ?? '');

const isJsonPatch = (value: Json): boolean =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every(
    (operation) => /^\/(?:machine|cluster)\//.test(stringAt(operation, 'path') ?? '') && has(operation, 'op'),
  );

const looksWhole = (text: string): boolean =>
  [/^version: v1alpha1\b/m, /^machine:/m, /^cluster:/m].every((mark) => mark.test(text));

export function roleOf({ source, documents }: InputFile): Role | undefined {
  const values = documents.map(({ value }) => value);
  if (values.some(isEncrypted)) return undefined;
  if (values.some(isWhole) || (documents.some(({ fault }) => fault) && looksWhole(source.text))) return 'config';
  const isPatch = (value: Json): boolean =>
    (hasOnlyTopKeys(value) && (hasTellingKey(value) || mayBeWhole(value))) ||
    isTalosDocument(value) ||
    isJsonPatch(value);
  return values.some(isPatch) ? 'patch' : undefined;
}

/** For a file that the user has named as Talos input, and that `roleOf` takes for no whole config. */
export function roleOfNamed({ documents }: InputFile, isPatched: boolean): Role | undefined {
  const values = documents.map(({ value }) => value);
  if (values.some(isEncrypted)) return undefined;
  const claimsToBeWhole = values.some(
    (value) => mayBeWhole(value) || (has(value, 'version') && hasBothSections(value)),
  );
  return isPatched || claimsToBeWhole || values.every((value) => value === null) ? 'config' : 'patch';
}
