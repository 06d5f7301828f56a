// What the user's own pods ask of a node.

import {
  type Json,
  listAt,
  numberAt,
  objectAt,
  type Path,
  parseJson,
  stringAt,
  stringsAt,
  valueAt,
} from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { nameOf } from '../../syntax/manifests.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { equalTo, labelsAt, type Requirement, requirementsOf, selects } from '../label-selectors.ts';
import { resourcesOf } from '../resources.ts';
import { ownNamespaces } from './namespaces.ts';
import { olmObjects } from './olm.ts';
import type { Workload } from './placement.ts';
import { type PodTemplate, podTemplates } from './pods.ts';

type OwnWorkload = Workload & { at: Resource };

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';

const namespaceAnnotation = (cluster: Cluster, { namespace }: Resource, key: string): string | undefined =>
  stringAt(ownNamespaces(cluster).get(namespace)?.value, 'metadata', 'annotations', key);

/** OpenShift adds the namespace's selector to each pod, or else the cluster's default one. */
function inheritedSelector(cluster: Cluster, owner: Resource): Requirement[] {
  if (!ownNamespaces(cluster).has(owner.namespace)) return [];
  const [scheduler] = resourcesOf(cluster, 'Scheduler.config.openshift.io');
  const text =
    namespaceAnnotation(cluster, owner, 'openshift.io/node-selector') ??
    stringAt(scheduler?.value, 'spec', 'defaultNodeSelector');
  return (text?.split(',') ?? []).flatMap((pair) => {
    const [key, value] = pair.split('=').map((part) => part.trim());
    return key && value !== undefined ? equalTo({ [key]: value }) : [];
  });
}

/** For anything with the `nodeSelector`, `affinity` and `tolerations` of a pod at `path`. */
export function placedAt(holder: Json, path: Path): Pick<Workload, 'path' | 'alternatives' | 'tolerations'> {
  const spec = valueAt(holder, ...path);
  const selector = equalTo(labelsAt(spec, 'nodeSelector'));
  const terms = listAt(spec, 'affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms').map(requirementsOf);
  const field = selector.length === 0 && terms.length > 0 ? 'affinity' : 'nodeSelector';
  return {
    path: [...path, field],
    alternatives: terms.length > 0 ? terms.map((term) => [...selector, ...term]) : [selector],
    tolerations: listAt(spec, 'tolerations'),
  };
}

/** Adds what the namespace gives to each of its pods. */
function inNamespace(cluster: Cluster, workload: OwnWorkload): Workload {
  const { at, alternatives, tolerations } = workload;
  const inherited = inheritedSelector(cluster, at);
  const defaults = namespaceAnnotation(cluster, at, 'scheduler.alpha.kubernetes.io/defaultTolerations');
  if (inherited.length === 0 && !defaults) return workload;
  return {
    ...workload,
    alternatives: alternatives.map((requirements) => [...requirements, ...inherited]),
    tolerations: [...tolerations, ...listAt(parseJson(defaults ?? ''))],
  };
}

function spreadAt({ owner, path }: PodTemplate): Path | undefined {
  const labels = labelsAt(owner.decoded, ...path.slice(0, -1), 'metadata', 'labels');
  const terms = [...path, 'affinity', 'podAntiAffinity', REQUIRED];
  const index = listAt(owner.decoded, ...terms).findIndex((term) => {
    const [selector, namespaces] = [objectAt(term, 'labelSelector'), stringsAt(term, 'namespaces')];
    const isHere =
      !objectAt(term, 'namespaceSelector') && (namespaces.length === 0 || namespaces.includes(owner.namespace ?? ''));
    return (
      stringAt(term, 'topologyKey') === 'kubernetes.io/hostname' && isHere && selector && selects(selector, labels)
    );
  });
  return index < 0 ? undefined : [...terms, index];
}

/** On the host network, each container port is a host port. */
function hostPortsOf({ spec, path }: PodTemplate): Workload['hostPorts'] {
  return (spec.containers ?? []).flatMap(({ ports = [] }, container) =>
    ports.flatMap(({ hostPort, containerPort, protocol, hostIP }, index) => {
      const number = hostPort || (spec.hostNetwork ? containerPort : undefined);
      const address = hostIP && hostIP !== '0.0.0.0' ? `${hostIP}:` : '';
      const field = hostPort ? 'hostPort' : 'containerPort';
      return number
        ? [
            {
              port: `${address}${number}/${protocol || 'TCP'}`,
              path: [...path, 'containers', container, 'ports', index, field],
            },
          ]
        : [];
    }),
  );
}

function replicasOf({ owner, path }: PodTemplate): Workload['replicas'] {
  if (owner.kind === 'DaemonSet') return 'each node';
  return numberAt(owner.decoded, ...path.slice(0, -2), 'replicas') ?? 1;
}

const RUNS_TO_AN_END = new Set(['Job', 'CronJob']);

const ofPod = memoize((pod: PodTemplate): OwnWorkload => {
  const { owner: at, path } = pod;
  const hostPorts = RUNS_TO_AN_END.has(at.kind) ? [] : hostPortsOf(pod);
  return {
    title: nameOf(at),
    at,
    essential: false,
    replicas: replicasOf(pod),
    spreadAt: spreadAt(pod),
    hostPorts,
    ...placedAt(at.decoded, path),
  };
});

function ofCatalog(at: Resource): OwnWorkload {
  const placed = placedAt(at.decoded, ['spec', 'grpcPodConfig']);
  return { title: nameOf(at), at, essential: false, replicas: 1, hostPorts: [], ...placed };
}

export const ownWorkloads = memoize((cluster: Cluster): Workload[] => {
  const pods = podTemplates(cluster).filter(({ owner, spec }) => owner.kind !== 'PodTemplate' && !spec.nodeName);
  const catalogs = olmObjects(cluster, 'CatalogSource').filter(({ value }) => stringAt(value, 'spec', 'image'));
  return [...pods.map(ofPod), ...catalogs.map(ofCatalog)]
    .filter(({ replicas }) => replicas !== 0)
    .map((workload) => inNamespace(cluster, workload));
});
