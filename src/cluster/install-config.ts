import { type JsonObject, listAt, numberAt, objectAt, type Path, stringAt } from '../input/json.ts';
import type { Subject } from '../input/source-file.ts';
import type { YamlDocument } from '../input/yaml/documents.ts';
import type { SchemaFault } from '../schema/fault.ts';
import { decodeInstallConfig } from '../schema/install-config/decode.ts';
import type { Release } from './release.ts';

/** In the order in which the installer looks for the active one. */
const PLATFORMS = [
  'aws',
  'azure',
  'baremetal',
  'gcp',
  'ibmcloud',
  'none',
  'external',
  'openstack',
  'vsphere',
  'ovirt',
  'powervc',
  'powervs',
  'nutanix',
] as const;

export type Platform = (typeof PLATFORMS)[number];

export interface InstallConfig extends Subject {
  /** Decoded as the installer decodes it: names in their proper case, values of the wrong type dropped. */
  value: JsonObject;
  document: YamlDocument;
  faults: readonly SchemaFault[];
  /** The copy in cluster-config.yaml: it has passed the installer, which blanked its secrets. */
  generated: boolean;
  platform: Platform | undefined;
}

export interface ComputePool {
  name: string;
  replicas: number;
  /** Where the count is written, or would be. */
  path: Path;
}

export function readInstallConfig(document: YamlDocument, release: Release, generated: boolean): InstallConfig {
  const { decoded, faults, writtenPath } = decodeInstallConfig(document.value, release);
  return {
    value: decoded,
    locate: (path, part) => document.locate(writtenPath(path), part),
    document,
    faults: document.fault ? [] : faults,
    generated,
    platform: PLATFORMS.find((name) => objectAt(decoded, 'platform', name)),
  };
}

const DEFAULT_REPLICAS = 3;

/** The compute pools, with the `worker` pool that the installer adds where there is none. */
export function computePools({ value }: InstallConfig): ComputePool[] {
  const pools = listAt(value, 'compute').map((pool, index): ComputePool => {
    const name = stringAt(pool, 'name') ?? '';
    return {
      name,
      replicas: numberAt(pool, 'replicas') ?? (name === 'edge' ? 0 : DEFAULT_REPLICAS),
      path: ['compute', index, 'replicas'],
    };
  });
  return pools.some(({ name }) => name === 'worker')
    ? pools
    : [...pools, { name: 'worker', replicas: DEFAULT_REPLICAS, path: ['compute'] }];
}
