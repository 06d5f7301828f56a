import type { Container, PodSpec } from 'kubernetes-types/core/v1.js';
import { EACH, objectAt, type Path, pathsThrough } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { type Decoded, decodeAs } from '../../schema/builtin/decode.ts';
import { groupKindOf } from '../../syntax/manifests.ts';
import type { Cluster, Resource } from '../cluster.ts';

export interface PodTemplate {
  owner: Resource;
  /** From the owner to the pod's `spec`. */
  path: Path;
  spec: Decoded<PodSpec>;
}

export interface PodContainer {
  pod: PodTemplate;
  /** From the owner to the container. */
  path: Path;
  container: Decoded<Container>;
  init: boolean;
}

const TEMPLATE = ['spec', 'template', 'spec'];

/** Where each kind keeps its pod specs. */
const POD_SPECS = new Map<string, readonly string[]>([
  ['Pod', ['spec']],
  ['PodTemplate', ['template', 'spec']],
  ['ReplicationController', TEMPLATE],
  ['DaemonSet.apps', TEMPLATE],
  ['Deployment.apps', TEMPLATE],
  ['ReplicaSet.apps', TEMPLATE],
  ['StatefulSet.apps', TEMPLATE],
  ['Job.batch', TEMPLATE],
  ['CronJob.batch', ['spec', 'jobTemplate', ...TEMPLATE]],
  ['DeploymentConfig.apps.openshift.io', TEMPLATE],
  ['Rollout.argoproj.io', TEMPLATE],
  ['ClusterServiceVersion.operators.coreos.com', ['spec', 'install', 'spec', 'deployments', EACH, ...TEMPLATE]],
]);

export const podTemplates = memoize((cluster: Cluster): PodTemplate[] =>
  cluster.resources.flatMap((owner) => {
    const steps = POD_SPECS.get(groupKindOf(owner));
    return (steps ? pathsThrough(owner.decoded, steps) : []).flatMap((path) => {
      const written = objectAt(owner.decoded, ...path);
      if (!written) return [];
      const spec =
        owner.schema?.type === 'builtin'
          ? written
          : decodeAs('core.v1.PodSpec', written, cluster.schemas.kubernetes).decoded;
      return [{ owner, path, spec }];
    });
  }),
);

export const podContainers = memoize((cluster: Cluster): PodContainer[] =>
  podTemplates(cluster).flatMap((pod) =>
    (['initContainers', 'containers'] as const).flatMap((list) =>
      (pod.spec[list] ?? []).map((container, index) => ({
        pod,
        path: [...pod.path, list, index],
        container,
        init: list === 'initContainers',
      })),
    ),
  ),
);
