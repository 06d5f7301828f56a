import { installConfig, registryManifest } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  type Example,
  hasUnreadParts,
  onCluster,
  type Place,
} from '../../src/rule-api/index.ts';
import type { Platform } from '../../src/rule-api/install-config.ts';
import { objectAt, valueAt } from '../../src/rule-api/values.ts';
import { monitoringConfigs, operators, registryConfig, resourcesOf } from '../../src/rule-api/views.ts';

const WITHOUT_VOLUMES: readonly Platform[] = ['baremetal', 'external', 'none', 'nutanix'];
const WITHOUT_OBJECT_STORE: readonly Platform[] = [...WITHOUT_VOLUMES, 'vsphere'];

const STORAGE = ['spec', 'storage'];

const mayBringVolumes = (cluster: Cluster): boolean =>
  hasUnreadParts(cluster) ||
  operators(cluster).size > 0 ||
  ['PersistentVolume', 'StorageClass.storage.k8s.io'].some((kind) => resourcesOf(cluster, kind).length > 0);

function claimsOf(cluster: Cluster): (Place & { title: string })[] {
  const registry = registryConfig(cluster);
  const at = monitoringConfigs(cluster).find(({ stack }) => stack === 'platform')?.document;
  const ofMonitoring = ['prometheusK8s', 'alertmanagerMain'].flatMap((name) => {
    const path = [name, 'volumeClaimTemplate'];
    const claims = at && objectAt(at.value, ...path, 'spec') && valueAt(at.value, name, 'enabled') !== false;
    return claims ? [{ at, path, title: `Monitoring's ${name}` }] : [];
  });
  return registry?.isManaged && registry.storage === 'pvc'
    ? [...ofMonitoring, { at: registry.at, path: [...STORAGE, 'pvc'], title: 'The registry' }]
    : ofMonitoring;
}

const storedIn = (storage: string): Example => ({
  files: {
    'install-config.yaml': installConfig('', 'none: {}'),
    'openshift/registry.yaml': registryManifest(`managementState: Managed, storage: {${storage}}`),
  },
});

export const noStorage = defineRule({
  id: 'bootstrap/no-storage',
  severity: 'warning',
  summary: 'The registry or monitoring needs storage that the install does not have.',
  why: 'Platforms without a cloud bring no object store and, but for vSphere, no storage class. The install waits for both operators. It is a warning because storage can be added by hand while it does.',
  source:
    'openshift/cluster-image-registry-operator pkg/storage/storage.go; openshift/cluster-monitoring-operator pkg/manifests/manifests.go',
  effect: { outcome: 'late', consequence: 'bootstrap completes, but its operator never becomes available.' },
  help: 'Add the storage to the manifests, or make this setting after the install.',
  examples: () => ({ failing: storedIn(''), passing: storedIn('emptyDir: {}') }),
  check: onCluster('install', (cluster, report) => {
    const platform = cluster.installConfig?.platform;
    if (!platform || !WITHOUT_OBJECT_STORE.includes(platform)) return;
    const registry = registryConfig(cluster);
    if (registry?.isManaged && !registry.storage) {
      const message = 'The registry is Managed but names no storage, and this platform has none by default.';
      registry.at.get('spec.storage').report(message, {
        part: 'key',
        help: 'Name a storage, such as emptyDir: {}, or leave the registry Removed until there is one.',
      });
    }
    if (!WITHOUT_VOLUMES.includes(platform) || mayBringVolumes(cluster)) return;
    for (const { title, ...place } of claimsOf(cluster)) {
      const message = `${title} claims a volume, but neither this platform nor a manifest provides one.`;
      report({ ...place, part: 'key', message });
    }
  }),
});
