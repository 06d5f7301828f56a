import { UsageError } from './errors.ts';
import { memoizeByValue } from './memoize.ts';
import {
  type KubernetesVersion,
  kubernetesVersion,
  type Product,
  readKubernetesVersion,
  type Version,
  type VersionId,
  type VersionRange,
} from './versions.ts';
import { quote } from './wording.ts';

interface Row {
  id: VersionId<'openshift'>;
  /** Twins share theirs, and so every fact. */
  ordinal: number;
  kubernetes: VersionId<'kubernetes'>;
  /** The types of its Kubernetes are built in. */
  embedded?: true;
}

/** Oldest first. docs/architecture.md says how to add one. */
const RELEASES: readonly [Row, ...Row[]] = [
  { id: '4.3', ordinal: 3, kubernetes: '1.16' },
  { id: '4.4', ordinal: 4, kubernetes: '1.17' },
  { id: '4.5', ordinal: 5, kubernetes: '1.18' },
  { id: '4.6', ordinal: 6, kubernetes: '1.19' },
  { id: '4.7', ordinal: 7, kubernetes: '1.20' },
  { id: '4.8', ordinal: 8, kubernetes: '1.21' },
  { id: '4.9', ordinal: 9, kubernetes: '1.22' },
  { id: '4.10', ordinal: 10, kubernetes: '1.23' },
  { id: '4.11', ordinal: 11, kubernetes: '1.24' },
  { id: '4.12', ordinal: 12, kubernetes: '1.25' },
  { id: '4.13', ordinal: 13, kubernetes: '1.26' },
  { id: '4.14', ordinal: 14, kubernetes: '1.27' },
  { id: '4.15', ordinal: 15, kubernetes: '1.28' },
  { id: '4.16', ordinal: 16, kubernetes: '1.29', embedded: true },
  { id: '4.17', ordinal: 17, kubernetes: '1.30', embedded: true },
  { id: '4.18', ordinal: 18, kubernetes: '1.31', embedded: true },
  { id: '4.19', ordinal: 19, kubernetes: '1.32', embedded: true },
  { id: '4.20', ordinal: 20, kubernetes: '1.33', embedded: true },
  { id: '4.21', ordinal: 21, kubernetes: '1.34', embedded: true },
  { id: '4.22', ordinal: 22, kubernetes: '1.35', embedded: true },
  { id: '4.23', ordinal: 23, kubernetes: '1.36', embedded: true },
  { id: '5.0', ordinal: 23, kubernetes: '1.36', embedded: true },
];

export type Distribution = 'openshift' | 'okd' | 'kubernetes';

/** A row of the table. Plain Kubernetes takes the row of the OpenShift that is built on it. */
export interface Release extends Version<'openshift'> {
  distribution: Distribution;
  kubernetes: KubernetesVersion;
  /** The version that was named or detected, where the table lacks it and this is the nearest. */
  standsInFor?: { id: string; isNewer: boolean };
}

export type ReleaseRange = VersionRange<'openshift'>;

const partsOf = (id: string): number[] => id.split('.').map(Number);
const minorOf = (id: string): number => partsOf(id)[1] ?? 0;
const ordinalOf = memoizeByValue((id: string): number => RELEASES.find((row) => row.id === id)?.ordinal ?? minorOf(id));

export const isIn = <P extends Product>({ ordinal }: Version<P>, { from, to }: VersionRange<NoInfer<P>>): boolean =>
  (from === undefined || ordinal >= ordinalOf(from)) && (to === undefined || ordinal <= ordinalOf(to));

/** The keys of a table whose ranges hold the version. */
export const keysIn = <P extends Product>(
  version: Version<P>,
  table: Readonly<Record<string, VersionRange<NoInfer<P>>>>,
): string[] => Object.entries(table).flatMap(([key, range]) => (isIn(version, range) ? [key] : []));

/** For ranges that are written in data files. */
export const releaseId = (text: string | undefined): Row['id'] | undefined =>
  text === undefined ? undefined : RELEASES.find(({ id }) => id === text)?.id;

/** The same object each time, so that what was worked out for a release can be used again. */
const releaseOf = memoizeByValue((distribution: Distribution) =>
  memoizeByValue(
    ({ id, ordinal, kubernetes }: Row): Release => ({
      product: 'openshift',
      id,
      ordinal,
      distribution,
      kubernetes: kubernetesVersion(minorOf(kubernetes)),
    }),
  ),
);

function isUpTo(id: string, limit: string): boolean {
  const [[major = 0, minor = 0], [lastMajor = 0, lastMinor = 0]] = [partsOf(id), partsOf(limit)];
  return major < lastMajor || (major === lastMajor && minor <= lastMinor);
}

/** The release with this major and minor, or else the nearest. For plain Kubernetes, `id` is Kubernetes' own. */
export function releaseNamed(id: string, distribution: Distribution = 'openshift'): Release {
  const column = distribution === 'kubernetes' ? 'kubernetes' : 'id';
  const row = RELEASES.findLast((one) => isUpTo(one[column], id));
  const release = releaseOf(distribution)(row ?? RELEASES[0]);
  return row?.[column] === id ? release : { ...release, standsInFor: { id, isNewer: row !== undefined } };
}

/** The later releases of the same distribution, oldest first. Of twins, it has the first. */
export const releasesAfter = ({ ordinal, distribution }: Release): Release[] =>
  RELEASES.filter((row, index) => row.ordinal > ordinal && row.ordinal !== RELEASES[index - 1]?.ordinal).map((row) =>
    releaseOf(distribution)(row),
  );

const EMBEDDED = RELEASES.filter(({ embedded }) => embedded);
const [FIRST_EMBEDDED = RELEASES[0], LAST_EMBEDDED = RELEASES[0]] = [EMBEDDED[0], EMBEDDED.at(-1)];

export const KNOWN_RELEASES = { from: RELEASES[0].id };
export const EMBEDDED_RELEASES = { from: FIRST_EMBEDDED.id, to: LAST_EMBEDDED.id };

/** The newest whose Kubernetes was compared with a real server. */
export const DEFAULT_RELEASE = releaseNamed('4.21');

/** The oldest release that is supported in full, and the newest that is known. */
export const outermostReleases = (distribution: Distribution): [Release, Release] => [
  releaseOf(distribution)(FIRST_EMBEDDED),
  releaseOf(distribution)(RELEASES.at(-1) ?? LAST_EMBEDDED),
];

/** The Kubernetes whose embedded types a release is checked against. */
export const embeddedKubernetesOf = ({ ordinal }: Release): KubernetesVersion =>
  releaseOf('kubernetes')(EMBEDDED.findLast((row) => row.ordinal <= ordinal) ?? FIRST_EMBEDDED).kubernetes;

/** "4.20", or "1.33" for plain Kubernetes. */
export const versionOf = ({ distribution, id, kubernetes }: Release): string =>
  distribution === 'kubernetes' ? kubernetes.id : id;

export const PRODUCTS = { openshift: 'OpenShift', okd: 'OKD', kubernetes: 'Kubernetes' } as const;

export const titleOf = (release: Release): string => `${PRODUCTS[release.distribution]} ${versionOf(release)}`;

/** Reads `4.20`, `v5.0.3`, `4.20.0-okd-scos.1` or `okd-4.20`, whether or not the table has that release. */
export function readRelease(text: string): Release | undefined {
  const [, major, minor] = /^(?:okd-|v)?([4-9])\.(\d{1,3})(?:[.-][\w.+-]*)?$/.exec(text) ?? [];
  return major ? releaseNamed(`${major}.${Number(minor)}`, text.includes('okd') ? 'okd' : 'openshift') : undefined;
}

export const isTooOld = ({ standsInFor }: Release): boolean => standsInFor?.isNewer === false;

export function parseRelease(text: string): Release {
  const release = readRelease(text);
  if (release && !isTooOld(release)) return release;
  throw new UsageError(`Unknown release ${quote(text)}. Give ${RELEASES[0].id} or a later one, such as 4.20.`);
}

export function parseKubernetesVersion(text: string): Release {
  const version = readKubernetesVersion(text);
  const release = version && releaseNamed(version.id, 'kubernetes');
  if (release && !isTooOld(release)) return release;
  throw new UsageError(
    `Unknown Kubernetes version ${quote(text)}. Give ${RELEASES[0].kubernetes} or a later one, such as 1.33.`,
  );
}
