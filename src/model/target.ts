import { type Path, valueAt } from '../core/json.ts';
import { DEFAULT_RELEASE, type Release, readRelease, releaseNamed } from '../core/releases.ts';
import type { Manifest } from '../syntax/manifests.ts';
import { type ClusterInput, isInstall } from './cluster-input.ts';

/** The release that a cluster is checked against, and how it was chosen. */
export interface Target {
  release: Release;
  from: 'flag' | 'config' | 'detected' | 'default';
  /** Where the files name their release. With the default release, that could not be read. */
  evidence?: { at: Manifest; path: Path };
  /** It was detected elsewhere in the repository, so it may be another cluster's. */
  isNearby?: boolean;
}

/** What the repository says, for a cluster whose own files name no release. */
export interface Surroundings {
  releaseNear(folder: string): Release | undefined;
  showsOpenShift(): boolean;
}

export const isGuess = ({ from, isNearby }: Target): boolean => from === 'default' || isNearby === true;

/** An object in one of OpenShift's groups or namespaces. A mention in a comment or a chart's values is no sign. */
export const OPENSHIFT_TEXT = /apiVersion"?: *["']?[\w.-]{0,80}openshift\.io\/|\bnamespace"?: *["']?openshift\b/;

const OPENSHIFT_GROUP = /(?:^|\.)openshift\.io$|^operators\.coreos\.com$/;

const isOfOpenShift = ({ group, kind, name, namespace }: Manifest): boolean =>
  OPENSHIFT_GROUP.test(group) || ((kind === 'Namespace' ? name : namespace)?.startsWith('openshift') ?? false);

const PLAIN_KUBERNETES = releaseNamed(DEFAULT_RELEASE.kubernetes.id, 'kubernetes');

/** The target of files that name no release themselves. */
export function assumedTarget(root: string, surroundings: Surroundings | undefined, isOpenShift = false): Target {
  const nearby = surroundings?.releaseNear(root);
  if (nearby && !(isOpenShift && nearby.distribution === 'kubernetes'))
    return { release: nearby, from: 'detected', isNearby: true };
  const isPlain = !isOpenShift && surroundings?.showsOpenShift() === false;
  return { release: isPlain ? PLAIN_KUBERNETES : DEFAULT_RELEASE, from: 'default' };
}

/** Where `create manifests` records its release, the most exact first. */
const RECORDS = [
  { kind: 'ConfigMap', name: 'openshift-install-manifests', path: ['data', 'version'] },
  { kind: 'ClusterVersion', name: 'version', path: ['spec', 'channel'] },
] as const;

const CHANNEL_NAME = /^[a-z]+-/;

export function detectTarget(input: ClusterInput, surroundings?: Surroundings): Target {
  const { manifests } = input;
  let unreadable: Target['evidence'];
  for (const { kind, name, path } of RECORDS) {
    const at = manifests.find((manifest) => manifest.kind === kind && manifest.name === name);
    const written = valueAt(at?.value, ...path);
    if (!at || !written) continue;
    const release = typeof written === 'string' && readRelease(written.replace(CHANNEL_NAME, ''));
    if (release) return { release, from: 'detected', evidence: { at, path } };
    unreadable ??= { at, path };
  }
  // A new install owes nothing to the clusters that the repository has already.
  if (unreadable || isInstall(input)) return { release: DEFAULT_RELEASE, from: 'default', evidence: unreadable };
  return assumedTarget(input.root, surroundings, manifests.some(isOfOpenShift));
}
