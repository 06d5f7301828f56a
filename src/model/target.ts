import { type Path, valueAt } from '../core/json.ts';
import { DEFAULT_RELEASE, type Release, readRelease } from '../core/releases.ts';
import type { Manifest } from '../syntax/manifests.ts';

/** The release that a cluster is checked against, and how it was chosen. */
export interface Target {
  release: Release;
  from: 'flag' | 'config' | 'detected' | 'default';
  /** Where the files name their release. With the default release, that could not be read. */
  evidence?: { at: Manifest; path: Path };
}

/** Where `create manifests` records its release, the most exact first. */
const RECORDS = [
  { kind: 'ConfigMap', name: 'openshift-install-manifests', path: ['data', 'version'] },
  { kind: 'ClusterVersion', name: 'version', path: ['spec', 'channel'] },
] as const;

const CHANNEL_NAME = /^[a-z]+-/;

export function detectTarget(manifests: readonly Manifest[]): Target {
  let unreadable: Target['evidence'];
  for (const { kind, name, path } of RECORDS) {
    const at = manifests.find((manifest) => manifest.kind === kind && manifest.name === name);
    const written = valueAt(at?.value, ...path);
    if (!at || !written) continue;
    const release = typeof written === 'string' && readRelease(written.replace(CHANNEL_NAME, ''));
    if (release) return { release, from: 'detected', evidence: { at, path } };
    unreadable ??= { at, path };
  }
  return { release: DEFAULT_RELEASE, from: 'default', evidence: unreadable };
}
