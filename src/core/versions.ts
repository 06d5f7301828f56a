// Versions of the three products. Each is a type of its own, so that one is never compared with another's.
import { memoizeByValue } from './memoize.ts';

export type Product = 'openshift' | 'kubernetes' | 'talos';

/** Major and minor, as tables of facts write them. */
export type VersionId<P extends Product> = P extends 'openshift' ? `${4 | 5}.${number}` : `1.${number}`;

export interface Version<P extends Product> {
  product: P;
  id: string;
  /** Its place among the product's versions. */
  ordinal: number;
}

/** Both ends are included, and one that is left out is open. */
export interface VersionRange<P extends Product> {
  from?: VersionId<P>;
  to?: VersionId<P>;
}

export type KubernetesVersion = Version<'kubernetes'>;
export type TalosVersion = Version<'talos'>;

/** Kubernetes and Talos have had one major version, so their minors order them. */
const numbered = <P extends Product>(product: P): ((minor: number) => Version<P>) =>
  memoizeByValue((minor: number) => ({ product, id: `1.${minor}`, ordinal: minor }));

export const kubernetesVersion = numbered('kubernetes');
export const talosVersion = numbered('talos');

function readWith<V>(versionOf: (minor: number) => V, text = ''): V | undefined {
  const minor = /^v?1\.(\d{1,3})(?:[.-][\w.+-]*)?$/.exec(text)?.[1];
  return minor === undefined ? undefined : versionOf(Number(minor));
}

/** These read `1.y`, `v1.y` and `v1.y.z`. */
export const readKubernetesVersion = (text?: string): KubernetesVersion | undefined =>
  readWith(kubernetesVersion, text);
export const readTalosVersion = (text?: string): TalosVersion | undefined => readWith(talosVersion, text);

export const latestOf = <P extends Product>(
  first: Version<P>,
  ...others: readonly (Version<P> | undefined)[]
): Version<P> =>
  others.reduce<Version<P>>((latest, other) => (other && other.ordinal > latest.ordinal ? other : latest), first);
