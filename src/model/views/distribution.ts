import type { Cluster } from '../cluster.ts';
import { isInstall } from '../cluster-input.ts';

/** Where the release is only assumed, the files may be for plain Kubernetes. */
export const isForOpenShift = (cluster: Cluster): boolean =>
  cluster.release.distribution !== 'kubernetes' &&
  (cluster.target.from !== 'default' ||
    isInstall(cluster) ||
    cluster.resources.some(({ group }) => group.endsWith('.openshift.io')));
