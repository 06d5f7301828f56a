// The files that `create manifests` writes on every platform.

import type { ReleaseRange } from '../../core/releases.ts';
import { groupKindOf, type Manifest } from '../../syntax/manifests.ts';

export interface GeneratedFile extends ReleaseRange {
  name: string;
  /** `Kind.group namespace/name`, as `objectKey` spells it. */
  object: string;
  /** Who opens the file by its name, so that it may be neither removed nor renamed. */
  openedBy?: 'installer' | 'bootstrap';
}

/** What makes two objects the same to the installer. The version is no part of it. */
export const objectKey = (object: Pick<Manifest, 'group' | 'kind' | 'namespace' | 'name'>): string =>
  `${groupKindOf(object)} ${object.namespace ?? ''}/${object.name}`;

const config = (kind: string): string => `${kind}.config.openshift.io /cluster`;

export const GENERATED_FILES: readonly GeneratedFile[] = [
  { name: 'manifests/cluster-config.yaml', object: 'ConfigMap kube-system/cluster-config-v1', openedBy: 'bootstrap' },
  { name: 'manifests/cluster-dns-02-config.yml', object: config('DNS'), openedBy: 'bootstrap' },
  { name: 'manifests/cluster-infrastructure-02-config.yml', object: config('Infrastructure'), openedBy: 'bootstrap' },
  { name: 'manifests/cluster-ingress-02-config.yml', object: config('Ingress') },
  { name: 'manifests/cluster-network-02-config.yml', object: config('Network'), openedBy: 'bootstrap' },
  { name: 'manifests/cluster-proxy-01-config.yaml', object: config('Proxy'), openedBy: 'bootstrap' },
  { name: 'manifests/cluster-scheduler-02-config.yml', object: config('Scheduler') },
  {
    name: 'manifests/cvo-overrides.yaml',
    object: 'ClusterVersion.config.openshift.io /version',
    openedBy: 'installer',
    from: '4.16',
  },
  {
    name: 'manifests/openshift-config-secret-pull-secret.yaml',
    object: 'Secret openshift-config/pull-secret',
    openedBy: 'bootstrap',
  },
  { name: 'openshift/99_feature-gate.yaml', object: config('FeatureGate'), openedBy: 'bootstrap', from: '4.17' },
];
