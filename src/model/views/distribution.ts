import type { Cluster } from '../cluster.ts';
import { isInstall } from '../cluster-input.ts';
import { isGuess } from '../target.ts';

/** Where the release is only assumed, the files may be for plain Kubernetes. */
export const isForOpenShift = (cluster: Cluster): boolean =>
  cluster.release.distribution !== 'kubernetes' &&
  (isInstall(cluster) ||
    cluster.target.from !== 'default' ||
    cluster.resources.some(({ group }) => group.endsWith('.openshift.io')));

/** Such as 4.20. Undefined for plain Kubernetes, and where the release is a guess. */
export const namedRelease = ({ release, target }: Cluster): string | undefined =>
  release.distribution === 'kubernetes' || isGuess(target) || release.standsInFor ? undefined : release.id;
