// The Kubernetes that a Talos cluster runs, against which its inline manifests are checked.
import { DEFAULT_RELEASE, KNOWN_RELEASES, nearestIn } from '../cluster/release.ts';
import type { Target } from '../cluster/target.ts';
import { inside, knownText, type Part, specOf } from './cluster-api/objects.ts';
import type { MachinePool } from './cluster-api/pools.ts';
import { type MachineConfig, taggedMinor } from './config/machine-config.ts';
import { minorOf } from './versions.ts';

/** Where a pool names its Kubernetes version. */
export const versionPartOf = ({ owner }: MachinePool): Part => inside(specOf(owner), 'version');

export function kubernetesMinorOf(
  config: MachineConfig | undefined,
  pools: readonly MachinePool[] = [],
): number | undefined {
  if (!config) return undefined;
  const pool = pools.find(({ configs }) => configs.includes(config));
  return (
    taggedMinor(config.cluster.at('apiServer.image')) ??
    taggedMinor(config.machine.at('kubelet.image')) ??
    (pool && minorOf(knownText(versionPartOf(pool))))
  );
}

/** `--kubernetes` wins; `--release` names an OpenShift, which Talos never runs. */
export function kubernetesTarget(chosen: Target | undefined, detected: number | undefined): Target {
  if (chosen?.release.distribution === 'kubernetes') return chosen;
  const kubernetes = detected ?? DEFAULT_RELEASE.kubernetes;
  const minor = DEFAULT_RELEASE.minor + kubernetes - DEFAULT_RELEASE.kubernetes;
  return {
    release: nearestIn({ distribution: 'kubernetes', minor, kubernetes }, KNOWN_RELEASES),
    from: detected === undefined ? 'default' : 'detected',
  };
}
