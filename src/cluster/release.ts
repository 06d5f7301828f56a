import { UsageError } from '../support/errors.ts';
import { memoizeLocally } from '../support/memoize.ts';
import { quote } from '../support/wording.ts';

export interface Release {
  distribution: 'openshift' | 'okd' | 'kubernetes';
  /** The y of OpenShift 4.y. For plain Kubernetes, that of the OpenShift release built on it. */
  minor: number;
  /** The y of Kubernetes 1.y. */
  kubernetes: number;
}

/** OpenShift minors, both ends included; an end that is left out is open. */
export interface ReleaseRange {
  from?: number;
  to?: number;
}

export const KNOWN_RELEASES = { from: 3, to: 22 } as const;

/** The releases whose Kubernetes schemas are embedded. */
export const EMBEDDED_RELEASES = { from: 16, to: 21 } as const;

/** From 4.3 on, each OpenShift minor takes the next Kubernetes minor. */
const KUBERNETES_OFFSET = 13;

const releases = memoizeLocally((distribution: Release['distribution']) =>
  memoizeLocally((minor: number): Release => ({ distribution, minor, kubernetes: minor + KUBERNETES_OFFSET })),
);

/** The same object each time, so that what was worked out for a release can be used again. */
export const openShiftRelease = (minor: number, distribution: Release['distribution'] = 'openshift'): Release =>
  releases(distribution)(minor);

export const DEFAULT_RELEASE = openShiftRelease(EMBEDDED_RELEASES.to);

export function isIn({ minor }: Pick<Release, 'minor'>, { from = minor, to = minor }: ReleaseRange): boolean {
  return minor >= from && minor <= to;
}

export function nearestIn(release: Release, { from, to }: Required<ReleaseRange>): Release {
  return openShiftRelease(Math.min(Math.max(release.minor, from), to), release.distribution);
}

/** "4.20", or "1.33" for plain Kubernetes. */
export const versionOf = ({ distribution, minor, kubernetes }: Release): string =>
  distribution === 'kubernetes' ? `1.${kubernetes}` : `4.${minor}`;

export const PRODUCTS = { openshift: 'OpenShift', okd: 'OKD', kubernetes: 'Kubernetes' } as const;

export const titleOf = (release: Release): string => `${PRODUCTS[release.distribution]} ${versionOf(release)}`;

/** Reads `4.20`, `v4.20.3`, `4.20.0-okd-scos.1` or `okd-4.20`, whether or not that release is known. */
export function readOpenShiftVersion(text: string): Release | undefined {
  const minor = /^(?:okd-|v)?4\.(\d{1,3})(?:[.-][\w.+-]*)?$/.exec(text)?.[1];
  return minor === undefined ? undefined : openShiftRelease(Number(minor), text.includes('okd') ? 'okd' : 'openshift');
}

export function parseRelease(text: string): Release {
  const release = readOpenShiftVersion(text);
  if (release && isIn(release, KNOWN_RELEASES)) return release;
  throw new UsageError(
    `Unknown release ${quote(text)}. Give one from 4.${KNOWN_RELEASES.from} to 4.${KNOWN_RELEASES.to}, such as 4.20.`,
  );
}

export function parseKubernetesVersion(text: string): Release {
  const release = openShiftRelease(Number(/^v?1\.(\d+)(?:\.\d+)?$/.exec(text)?.[1]) - KUBERNETES_OFFSET, 'kubernetes');
  if (isIn(release, KNOWN_RELEASES)) return release;
  const [from, to] = [KNOWN_RELEASES.from + KUBERNETES_OFFSET, KNOWN_RELEASES.to + KUBERNETES_OFFSET];
  throw new UsageError(`Unknown Kubernetes version ${quote(text)}. Give one from 1.${from} to 1.${to}, such as 1.33.`);
}
