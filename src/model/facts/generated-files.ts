// The files that `create manifests` writes, as far as users meet them by name.

import { formatPath, objectAt, own, type Path } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { isIn, type ReleaseRange } from '../../core/releases.ts';
import { groupKindOf, type Manifest } from '../../syntax/manifests.ts';
import type { Cluster } from '../cluster.ts';

export interface GeneratedFile extends ReleaseRange {
  name: string;
  /** `Kind.group namespace/name`, as `objectKey` spells it. */
  object: string;
  /** Who opens the file by its name, so that it may be neither removed nor renamed. */
  openedBy?: 'installer' | 'bootstrap';
  /** Where that began later than writing it. */
  opened?: ReleaseRange;
  /** Default: in every install. */
  isWrittenFor?(cluster: Cluster): boolean;
}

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
  {
    name: 'openshift/99_feature-gate.yaml',
    object: config('FeatureGate'),
    openedBy: 'bootstrap',
    from: '4.16',
    opened: { from: '4.17' },
  },
  { name: 'openshift/99_kubeadmin-password-secret.yaml', object: 'Secret kube-system/kubeadmin', from: '4.16' },
  {
    name: 'openshift/99_baremetal-provisioning-config.yaml',
    object: 'Provisioning.metal3.io /provisioning-configuration',
    from: '4.16',
    isWrittenFor: ({ installConfig }) => installConfig?.platform === 'baremetal',
  },
  {
    name: 'openshift/99_osimagestream.yaml',
    object: 'OSImageStream.machineconfiguration.openshift.io /cluster',
    from: '4.23',
    isWrittenFor: ({ release }) => release.distribution !== 'okd',
  },
];

export const generatedFilesOf = memoize((cluster: Cluster): readonly GeneratedFile[] =>
  GENERATED_FILES.filter((file) => isIn(cluster.release, file) && (file.isWrittenFor?.(cluster) ?? true)),
);

const IN_OPENSHIFT =
  /^(?:99_(?:openshift-|feature-gate\.|osimagestream\.|baremetal-provisioning-config\.|(?:role-)?cloud-creds-secret|kubeadmin-password)|openshift-install-manifests\.yaml$)/;

/** Whether the installer writes a file of this name to `openshift/`, on some platform. */
export const isGeneratedInOpenShift = (name: string): boolean => IN_OPENSHIFT.test(name);

/** The installer's Go types have these fields in every feature set, so it writes them, empty, where the CRD lacks them. */
const WRITTEN_EMPTY: Readonly<Record<string, string>> = {
  'Scheduler.config.openshift.io': 'spec.profileCustomizations',
};

export function isWrittenEmptyByInstaller(object: Pick<Manifest, 'group' | 'kind' | 'value'>, path: Path): boolean {
  const value = own(WRITTEN_EMPTY, groupKindOf(object)) === formatPath(path) && objectAt(object.value, ...path);
  return value ? Object.values(value).every((inner) => inner === '') : false;
}
