// What a pod asks for that a SecurityContextConstraints has to allow.

import { Field, pluck, quote, type Reporter, trailOf } from '../../../src/rule-api/index.ts';
import { type Json, type JsonObject, listAt, numberAt, stringAt, valueAt } from '../../../src/rule-api/values.ts';
import { listsOrStar, type PodTemplate } from '../../../src/rule-api/views.ts';

export interface Need {
  field: Field;
  /** Completes "It asks for …". */
  words: string;
  /** Whether it opens the node to the pod. */
  reachesHost?: boolean;
  isAllowedBy(constraint: JsonObject): boolean;
}

/** The cluster gives each namespace a block of IDs from here on. */
const FIRST_ALLOCATED_ID = 1_000_000_000;

const hostAccess = (field: Field, words: string, setting: string): Need => ({
  field,
  words,
  reachesHost: true,
  isAllowedBy: (constraint) => constraint[setting] === true,
});

const listedIn = (field: Field, words: string, lists: readonly string[], value: string): Need => ({
  field,
  words,
  isAllowedBy: (constraint) => lists.some((list) => listsOrStar(constraint, list, value)),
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
function contextNeeds(context: Field, annotations: Json | undefined): Need[] {
  const needs: Need[] = [];
  const users = stringAt(annotations, 'openshift.io/sa.scc.uid-range');
  const groups = stringAt(annotations, 'openshift.io/sa.scc.supplemental-groups') ?? users;
  const [user, group] = [numberAt(context.value, 'runAsUser'), numberAt(context.value, 'fsGroup')];
  if (context.get('privileged').isTrue)
    needs.push(hostAccess(context.get('privileged'), 'a privileged container', 'allowPrivilegedContainer'));
  if (user !== undefined)
    needs.push({
      field: context.get('runAsUser'),
      words: `user ${user}`,
      isAllowedBy: ({ runAsUser }) => allowsUser(runAsUser, user, users),
    });
  if (group !== undefined)
    needs.push({
      field: context.get('fsGroup'),
      words: `fsGroup ${group}`,
      isAllowedBy: ({ fsGroup }) => allowsGroup(fsGroup, group, groups),
    });
  if (context.get('allowPrivilegeEscalation').isTrue) {
    needs.push({
      field: context.get('allowPrivilegeEscalation'),
      words: 'privilege escalation',
      isAllowedBy: (constraint) => constraint.allowPrivilegeEscalation !== false,
    });
  }
  for (const added of context.get('capabilities.add').items.filter(({ value }) => typeof value === 'string')) {
    const lists = ['allowedCapabilities', 'defaultAddCapabilities'];
    needs.push(listedIn(added, `the capability ${quote(added.text)}`, lists, added.text));
  }
  const profile = context.get('seccompProfile.type').text;
  if (profile === 'RuntimeDefault' || profile === 'Unconfined') {
    const name = profile === 'Unconfined' ? 'unconfined' : 'runtime/default';
    needs.push({
      field: context.get('seccompProfile'),
      words: `the seccomp profile ${profile}`,
      isAllowedBy: (constraint) =>
        [name, name.replace('runtime', 'docker')].some((each) => listsOrStar(constraint, 'seccompProfiles', each)),
    });
  }
  const type = context.get('seLinuxOptions.type').text;
  if (type) {
    needs.push({
      field: context.get('seLinuxOptions.type'),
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

function volumeNeeds(volume: Field): Need[] {
  const type = volume.entries.find(({ name }) => name !== 'name')?.name;
  if (!type) return [];
  const listed = listedIn(volume.entry(type), `a volume of type ${quote(type)}`, ['volumes'], type);
  // The server fills in a missing list, and keeps hostPath in step with its own switch.
  const isAllowedBy = (constraint: JsonObject): boolean =>
    listed.isAllowedBy(constraint) ||
    (type === 'hostPath' ? constraint.allowHostDirVolumePlugin === true : !constraint.volumes);
  return [{ ...listed, reachesHost: type === 'hostPath', isAllowedBy }];
}

/** `annotations` are those of the pod's namespace. */
export function needsOf({ owner, path, spec }: PodTemplate, annotations: Json | undefined, report: Reporter): Need[] {
  const pod = new Field(valueAt(owner.decoded, ...path), { at: owner, report }, trailOf(path));
  const containers = [...pod.get('initContainers').items, ...pod.get('containers').items];
  // A container's own user replaces the pod's.
  const isReplaced = containers.every(
    (container) => typeof container.get('securityContext.runAsUser').value === 'number',
  );
  return [
    ...HOST_NAMESPACES.filter(([name]) => spec[name]).map(([name, allow]) => hostAccess(pod.get(name), name, allow)),
    ...contextNeeds(pod.get('securityContext'), annotations).filter(
      ({ field }) => !(isReplaced && field.name === 'runAsUser'),
    ),
    ...containers.flatMap((container) => [
      ...contextNeeds(container.get('securityContext'), annotations),
      ...pluck(container.get('ports').items, 'hostPort').flatMap((port) =>
        port.number ? [hostAccess(port, 'a host port', 'allowHostPorts')] : [],
      ),
    ]),
    ...pod.get('volumes').items.flatMap(volumeNeeds),
  ];
}
