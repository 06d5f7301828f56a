// The SecurityContextConstraints that a pod's service account may use.
import { type JsonObject, stringsAt } from '../../core/json.ts';
import type { Cluster } from '../cluster.ts';
import { resourcesOf } from '../resources.ts';
import { allows, grantsOf } from './grants.ts';
import type { PodTemplate } from './pods.ts';

export const DEFAULT_CONSTRAINT = 'restricted-v2';

const ANY = { type: 'RunAsAny' };
const VOLUMES = [
  'configMap',
  'csi',
  'downwardAPI',
  'emptyDir',
  'ephemeral',
  'image',
  'persistentVolumeClaim',
  'projected',
  'secret',
];

const BASE: JsonObject = {
  runAsUser: { type: 'MustRunAsRange' },
  fsGroup: { type: 'MustRunAs' },
  seLinuxContext: { type: 'MustRunAs' },
  volumes: VOLUMES,
};
const V2: JsonObject = {
  ...BASE,
  allowPrivilegeEscalation: false,
  allowedCapabilities: ['NET_BIND_SERVICE'],
  seccompProfiles: ['runtime/default'],
};
const ANY_USER: JsonObject = { runAsUser: ANY, fsGroup: ANY };
const NON_ROOT: JsonObject = { runAsUser: { type: 'MustRunAsNonRoot' }, fsGroup: ANY };
const HOST_NETWORK: JsonObject = { allowHostNetwork: true, allowHostPorts: true };
const HOST_ACCESS: JsonObject = {
  ...HOST_NETWORK,
  allowHostPID: true,
  allowHostIPC: true,
  volumes: [...VOLUMES, 'hostPath'],
};
const HOST_MOUNT: JsonObject = { ...BASE, ...ANY_USER, volumes: [...VOLUMES, 'hostPath', 'nfs'] };

/** The release's own, in the fields that pods run into, from the strictest on. */
export const SHIPPED_CONSTRAINTS: ReadonlyMap<string, JsonObject> = new Map([
  [DEFAULT_CONSTRAINT, V2],
  ['restricted', BASE],
  ['nonroot-v2', { ...V2, ...NON_ROOT }],
  ['nonroot', { ...BASE, ...NON_ROOT }],
  ['hostnetwork-v2', { ...V2, ...HOST_NETWORK }],
  ['hostnetwork', { ...BASE, ...HOST_NETWORK }],
  ['anyuid', { ...BASE, ...ANY_USER }],
  ['hostmount-anyuid', HOST_MOUNT],
  ['hostmount-anyuid-v2', { ...HOST_MOUNT, seLinuxContext: ANY }],
  ['hostaccess', { ...BASE, ...HOST_ACCESS }],
  [
    'privileged',
    {
      ...ANY_USER,
      ...HOST_ACCESS,
      seLinuxContext: ANY,
      allowPrivilegedContainer: true,
      allowedCapabilities: ['*'],
      seccompProfiles: ['*'],
      volumes: ['*'],
    },
  ],
]);

const USE_ROLE = 'system:openshift:scc:';

/** The release's roles that give no constraint. */
const GIVES_NONE = /^(?:admin|edit|view|cluster-reader|cluster-monitoring-view|system:(?!openshift:scc:).*)$/;

const CONSTRAINT = 'SecurityContextConstraints.security.openshift.io';

/** One among the files replaces the release's own. */
export const constraintNamed = (cluster: Cluster, name: string): JsonObject | undefined =>
  resourcesOf(cluster, CONSTRAINT).find((each) => each.name === name)?.value ?? SHIPPED_CONSTRAINTS.get(name);

/** By name. Undefined where a grant leads out of the files, so that it may allow anything. */
export function usableConstraints(cluster: Cluster, pod: PodTemplate): Map<string, JsonObject> | undefined {
  const { identities, policyRules, otherRoles } = grantsOf(cluster, pod);
  const own = resourcesOf(cluster, CONSTRAINT);
  const useRules = policyRules.filter((rule) => allows(rule, 'use', 'securitycontextconstraints'));
  if (useRules.some((rule) => stringsAt(rule, 'resourceNames').length === 0)) return undefined;
  if (otherRoles.some((role) => !role.startsWith(USE_ROLE) && !GIVES_NONE.test(role))) return undefined;
  const names = [
    DEFAULT_CONSTRAINT,
    ...otherRoles.filter((role) => role.startsWith(USE_ROLE)).map((role) => role.slice(USE_ROLE.length)),
    ...useRules.flatMap((rule) => stringsAt(rule, 'resourceNames')),
    ...own
      .filter(({ value }) =>
        [...stringsAt(value, 'users'), ...stringsAt(value, 'groups')].some((who) => identities.includes(who)),
      )
      .map(({ name = '' }) => name),
  ];
  const usable = new Map<string, JsonObject>();
  for (const name of names) {
    const constraint = constraintNamed(cluster, name);
    if (!constraint) return undefined;
    usable.set(name, constraint);
  }
  return usable;
}
