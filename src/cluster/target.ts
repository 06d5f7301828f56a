import { type Path, stringAt } from '../input/json.ts';
import type { Manifest } from '../input/manifests.ts';
import { DEFAULT_RELEASE, KNOWN_RELEASES, nearestIn, type Release, readOpenShiftVersion } from './release.ts';

/** The release that a cluster is checked against, and how it was chosen. */
export interface Target {
  release: Release;
  from: 'flag' | 'config' | 'detected' | 'default';
  /** Where a detected release is written, and what it says. */
  evidence?: { at: Manifest; path: Path; release: Release };
}

/** Where `create manifests` records its release, the most exact first. */
const RECORDS = [
  { kind: 'ConfigMap', name: 'openshift-install-manifests', path: ['data', 'version'] },
  { kind: 'ClusterVersion', name: 'version', path: ['spec', 'channel'] },
] as const;

const CHANNEL_NAME = /^[a-z]+-/;

export function detectTarget(manifests: readonly Manifest[]): Target {
  for (const { kind, name, path } of RECORDS) {
    const at = manifests.find((manifest) => manifest.kind === kind && manifest.name === name);
    const release = readOpenShiftVersion(stringAt(at?.value, ...path)?.replace(CHANNEL_NAME, '') ?? '');
    if (at && release)
      return { release: nearestIn(release, KNOWN_RELEASES), from: 'detected', evidence: { at, path, release } };
  }
  return { release: DEFAULT_RELEASE, from: 'default' };
}
