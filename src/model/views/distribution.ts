import { type Cluster, isInstall } from '../cluster.ts';

/** Where the release is only assumed, the files may be for plain Kubernetes. */
export const isForOpenShift = (cluster: Cluster): boolean =>
  cluster.release.distribution !== 'kubernetes' &&
  (cluster.target.from !== 'default' ||
    isInstall(cluster) ||
    cluster.resources.some(({ group }) => group.endsWith('.openshift.io')));
