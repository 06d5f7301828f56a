import type { Container, PodSpec } from 'kubernetes-types/core/v1.js';
import { EACH, type JsonObject, objectAt, type Path, pathsThrough } from '../../core/json.ts';
import { CACHE, type Cacheable, memoize, memoizeLast } from '../../core/memoize.ts';
import { type Decoded, decodeAs } from '../../schema/builtin/decode.ts';
import type { TypeName } from '../../schema/builtin/format.ts';
import type { KubernetesTypes } from '../../schema/builtin/types.ts';
import type { SchemaFault } from '../../schema/fault.ts';
import type { Cluster, Resource } from '../cluster.ts';
import type { Field } from '../field.ts';

export interface PodTemplate extends Cacheable {
  owner: Resource;
  /** From the owner to the pod's `spec`. */
  path: Path;
  spec: Decoded<PodSpec>;
  /** In a custom resource, the built-in type around it, which no server validates until a controller makes an object of it. */
  embedded?: { path: Path; type: TypeName; decoded: JsonObject; faults: readonly SchemaFault[] };
}

export interface PodContainer {
  pod: PodTemplate;
  /** From the owner to the container. */
  path: Path;
  container: Decoded<Container>;
  init: boolean;
}

/** The written pod spec or container, to report on. */
export const fieldOfPod = (place: PodTemplate | PodContainer): Field =>
  ('pod' in place ? place.pod : place).owner.entry(...place.path);

/** The annotation by which a pod asks Multus for further networks. */
export const requestedNetworks = ({ owner, path }: PodTemplate): Field =>
  owner.entry(...path.slice(0, -1), 'metadata', 'annotations', 'k8s.v1.cni.cncf.io/networks');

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

const podsIn = memoizeLast(
  (owner: Resource, steps: readonly string[], types: KubernetesTypes): readonly PodTemplate[] =>
    pathsThrough(owner.decoded, steps).flatMap((path): PodTemplate[] => {
      const written = objectAt(owner.decoded, ...path);
      if (!written) return [];
      if (owner.schema?.type === 'builtin') return [{ owner, path, spec: written, [CACHE]: undefined }];
      const [type, depth] =
        owner.kind === 'ClusterServiceVersion' ? ['apps.v1.DeploymentSpec', 2] : ['core.v1.PodTemplateSpec', 1];
      const outer = path.slice(0, -depth);
      const { decoded, faults } = decodeAs(type, objectAt(owner.decoded, ...outer) ?? {}, types, outer);
      const spec = objectAt(decoded, ...path.slice(-depth)) ?? {};
      return [{ owner, path, spec, embedded: { path: outer, type, decoded, faults }, [CACHE]: undefined }];
    }),
);

export function podsOf({ schemas }: Cluster, owner: Resource): readonly PodTemplate[] {
  const steps = POD_SPECS.get(owner.groupKind);
  return steps ? podsIn(owner, steps, schemas.kubernetes) : [];
}

export const podTemplates = memoize((cluster: Cluster): PodTemplate[] =>
  cluster.resources.filter(({ groupKind }) => POD_SPECS.has(groupKind)).flatMap((owner) => podsOf(cluster, owner)),
);

export const containersIn = memoize((pod: PodTemplate): readonly PodContainer[] =>
  (['initContainers', 'containers'] as const).flatMap((list) =>
    (pod.spec[list] ?? []).map((container, index) => ({
      pod,
      path: [...pod.path, list, index],
      container,
      init: list === 'initContainers',
    })),
  ),
);

export const podContainers = memoize((cluster: Cluster): PodContainer[] => podTemplates(cluster).flatMap(containersIn));
