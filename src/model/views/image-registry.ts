// What the files say about the cluster's own image registry.
import { objectAt, stringAt } from '../../core/json.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { hasCapability } from '../facts/capabilities.ts';
import { resourcesOf } from '../resources.ts';

export interface RegistryConfig {
  at: Resource;
  /** Whether the operator deploys it. */
  isManaged: boolean;
  /** Such as `s3` or `pvc`. Where there is none, the platform chooses. */
  storage: string | undefined;
}

export function registryConfig(cluster: Cluster): RegistryConfig | undefined {
  const at = resourcesOf(cluster, 'Config.imageregistry.operator.openshift.io').find(({ name }) => name === 'cluster');
  if (!at || !hasCapability(cluster, 'ImageRegistry')) return undefined;
  const storage = objectAt(at.value, 'spec', 'storage');
  return {
    at,
    isManaged: stringAt(at.value, 'spec', 'managementState') === 'Managed',
    storage: Object.keys(storage ?? {}).find((key) => objectAt(storage, key)),
  };
}
