// What a pod asks for that a SecurityContextConstraints has to allow.

import {
  type Json,
  type JsonObject,
  listAt,
  numberAt,
  objectAt,
  type Path,
  stringAt,
  stringsAt,
  valueAt,
} from '../../src/core/json.ts';
import { quote } from '../../src/core/wording.ts';
import { listsOrStar } from '../../src/model/views/grants.ts';
import type { PodTemplate } from '../../src/model/views/pods.ts';

export interface Need {
  /** From the pod's owner. */
  path: Path;
  /** Completes "It asks for …". */
  words: string;
  /** Whether it opens the node to the pod. */
  reachesHost?: boolean;
  isAllowedBy(constraint: JsonObject): boolean;
}

/** The cluster gives each namespace a block of IDs from here on. */
const FIRST_ALLOCATED_ID = 1_000_000_000;

const hostAccess = (path: Path, words: string, field: string): Need => ({
  path,
  words,
  reachesHost: true,
  isAllowedBy: (constraint) => constraint[field] === true,
});

const listedIn = (path: Path, words: string, fields: readonly string[], value: string): Need => ({
  path,
  words,
  isAllowedBy: (constraint) => fields.some((field) => listsOrStar(constraint, field, value)),
});

/** `range` is the namespace's annotation: blocks such as `1000/10` or `1000-1009`. */
function isInNamespaceRange(id: number, range: string | undefined): boolean {
  if (range === undefined) return id >= FIRST_ALLOCATED_ID;
  return range.split(',').some((block) => {
    const [start = 0, second = 0] = block.split(/[/-]/).map(Number);
    return id >= start && id <= (block.includes('/') ? start + second - 1 : second);
  });
}

function allowsUser(strategy: Json | undefined, id: number, range: string | undefined): boolean {
  const [type, min, max] = [
    stringAt(strategy, 'type'),
    numberAt(strategy, 'uidRangeMin'),
    numberAt(strategy, 'uidRangeMax'),
  ];
  if (type === 'MustRunAsNonRoot') return id !== 0;
  if (type === 'MustRunAs') return id === numberAt(strategy, 'uid');
  if (type !== 'MustRunAsRange') return true;
  return min === undefined || max === undefined ? isInNamespaceRange(id, range) : id >= min && id <= max;
}

function allowsGroup(strategy: Json | undefined, id: number, range: string | undefined): boolean {
  if (stringAt(strategy, 'type') !== 'MustRunAs') return true;
  const ranges = listAt(strategy, 'ranges');
  if (ranges.length === 0) return isInNamespaceRange(id, range);
  return ranges.some((each) => id >= (numberAt(each, 'min') ?? 0) && id <= (numberAt(each, 'max') ?? 0));
}

/** The fields that the pod's and a container's `securityContext` have in common, and those of only one. */
function contextNeeds(context: Json | undefined, path: Path, annotations: Json | undefined): Need[] {
  const needs: Need[] = [];
  const users = stringAt(annotations, 'openshift.io/sa.scc.uid-range');
  const groups = stringAt(annotations, 'openshift.io/sa.scc.supplemental-groups') ?? users;
  const [user, group] = [numberAt(context, 'runAsUser'), numberAt(context, 'fsGroup')];
  if (valueAt(context, 'privileged') === true)
    needs.push(hostAccess([...path, 'privileged'], 'a privileged container', 'allowPrivilegedContainer'));
  if (user !== undefined)
    needs.push({
      path: [...path, 'runAsUser'],
      words: `user ${user}`,
      isAllowedBy: ({ runAsUser }) => allowsUser(runAsUser, user, users),
    });
  if (group !== undefined)
    needs.push({
      path: [...path, 'fsGroup'],
      words: `fsGroup ${group}`,
      isAllowedBy: ({ fsGroup }) => allowsGroup(fsGroup, group, groups),
    });
  if (valueAt(context, 'allowPrivilegeEscalation') === true) {
    needs.push({
      path: [...path, 'allowPrivilegeEscalation'],
      words: 'privilege escalation',
      isAllowedBy: (constraint) => constraint.allowPrivilegeEscalation !== false,
    });
  }
  for (const [index, name] of stringsAt(context, 'capabilities', 'add').entries()) {
    const fields = ['allowedCapabilities', 'defaultAddCapabilities'];
    needs.push(listedIn([...path, 'capabilities', 'add', index], `the capability ${quote(name)}`, fields, name));
  }
  const profile = stringAt(context, 'seccompProfile', 'type');
  if (profile === 'RuntimeDefault' || profile === 'Unconfined') {
    const name = profile === 'Unconfined' ? 'unconfined' : 'runtime/default';
    needs.push({
      path: [...path, 'seccompProfile'],
      words: `the seccomp profile ${profile}`,
      isAllowedBy: (constraint) =>
        [name, name.replace('runtime', 'docker')].some((each) => listsOrStar(constraint, 'seccompProfiles', each)),
    });
  }
  const type = stringAt(context, 'seLinuxOptions', 'type');
  if (type) {
    needs.push({
      path: [...path, 'seLinuxOptions', 'type'],
      words: `the SELinux type ${quote(type)}`,
      isAllowedBy: ({ seLinuxContext }) =>
        stringAt(seLinuxContext, 'type') !== 'MustRunAs' || stringAt(seLinuxContext, 'seLinuxOptions', 'type') === type,
    });
  }
  return needs;
}

const HOST_NAMESPACES = [
  ['hostNetwork', 'allowHostNetwork'],
  ['hostPID', 'allowHostPID'],
  ['hostIPC', 'allowHostIPC'],
] as const;

function volumeNeeds(volume: Json, path: Path): Need[] {
  const type = Object.keys(objectAt(volume) ?? {}).find((key) => key !== 'name');
  if (!type) return [];
  const listed = listedIn([...path, type], `a volume of type ${quote(type)}`, ['volumes'], type);
  // The server fills in a missing list, and keeps hostPath in step with its own switch.
  const isAllowedBy = (constraint: JsonObject): boolean =>
    listed.isAllowedBy(constraint) ||
    (type === 'hostPath' ? constraint.allowHostDirVolumePlugin === true : !constraint.volumes);
  return [{ ...listed, reachesHost: type === 'hostPath', isAllowedBy }];
}

/** `annotations` are those of the pod's namespace. */
export function needsOf({ owner, path }: PodTemplate, annotations: Json | undefined): Need[] {
  const spec = valueAt(owner.decoded, ...path);
  const containers = ['initContainers', 'containers'].flatMap((list) =>
    listAt(spec, list).map((container, index) => ({ container, path: [...path, list, index] })),
  );
  // A container's own user replaces the pod's.
  const { runAsUser, ...withoutUser } = objectAt(spec, 'securityContext') ?? {};
  const isReplaced = containers.every(
    ({ container }) => numberAt(container, 'securityContext', 'runAsUser') !== undefined,
  );
  return [
    ...HOST_NAMESPACES.filter(([field]) => valueAt(spec, field) === true).map(([field, allow]) =>
      hostAccess([...path, field], field, allow),
    ),
    ...contextNeeds(
      isReplaced ? withoutUser : objectAt(spec, 'securityContext'),
      [...path, 'securityContext'],
      annotations,
    ),
    ...containers.flatMap(({ container, path: at }) => [
      ...contextNeeds(valueAt(container, 'securityContext'), [...at, 'securityContext'], annotations),
      ...listAt(container, 'ports').flatMap((port, index) =>
        numberAt(port, 'hostPort')
          ? [hostAccess([...at, 'ports', index, 'hostPort'], 'a host port', 'allowHostPorts')]
          : [],
      ),
    ]),
    ...listAt(spec, 'volumes').flatMap((volume, index) => volumeNeeds(volume, [...path, 'volumes', index])),
  ];
}
