// The Kubernetes that a Talos cluster runs, against which its inline manifests are checked.
import { DEFAULT_RELEASE, releaseNamed } from '../../core/releases.ts';
import { type KubernetesVersion, readKubernetesVersion } from '../../core/versions.ts';
import type { Field } from '../../model/field.ts';
import type { Target } from '../../model/target.ts';
import { knownText, specOf } from './cluster-api/objects.ts';
import type { MachinePool } from './cluster-api/pools.ts';
import { type MachineConfig, taggedKubernetes } from './config/machine-config.ts';

/** Where a pool names its Kubernetes version. */
export const versionFieldOf = ({ owner }: MachinePool): Field => specOf(owner).get('version');

export function kubernetesOf(
  config: MachineConfig | undefined,
  pools: readonly MachinePool[] = [],
): KubernetesVersion | undefined {
  if (!config) return undefined;
  const pool = pools.find(({ configs }) => configs.includes(config));
  return (
    taggedKubernetes(config.cluster.get('apiServer.image')) ??
    taggedKubernetes(config.machine.get('kubelet.image')) ??
    (pool && readKubernetesVersion(knownText(versionFieldOf(pool))))
  );
}

/** `--kubernetes` wins; `--release` names an OpenShift, which Talos never runs. */
export function kubernetesTarget(chosen: Target | undefined, detected: KubernetesVersion | undefined): Target {
  if (chosen?.release.distribution === 'kubernetes') return chosen;
  return {
    release: releaseNamed((detected ?? DEFAULT_RELEASE.kubernetes).id, 'kubernetes'),
    from: detected === undefined ? 'default' : 'detected',
  };
}
