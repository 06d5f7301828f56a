import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, type Field, type FieldOf, on, pick } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { containersOf, type PodSpec } from './support/pods.ts';

const BOTH = ['appArmorProfile', 'seLinuxOptions', 'seccompProfile', 'runAsUser', 'runAsGroup'] as const;

/** While its gate is off the server resets this field instead of dropping it, so it is set all the same. */
const procMountOf = (context: FieldOf<'core.SecurityContext'>): Field<unknown> =>
  context.get('procMount').holding(context.written('procMount'));

function linuxFields(spec: PodSpec): Field<unknown>[] {
  return [
    ...pick(spec, 'hostUsers', 'shareProcessNamespace', 'resources'),
    ...pick(spec, 'hostPID', 'hostIPC').filter(({ value }) => value),
    ...pick(
      spec.get('securityContext'),
      ...BOTH,
      'fsGroup',
      'fsGroupChangePolicy',
      'sysctls',
      'supplementalGroups',
      'supplementalGroupsPolicy',
      'seLinuxChangePolicy',
    ),
    ...containersOf(spec).map((container) => procMountOf(container.get('securityContext'))),
    ...containersOf(spec).flatMap((container) =>
      pick(
        container.get('securityContext'),
        ...BOTH,
        'capabilities',
        'readOnlyRootFilesystem',
        'privileged',
        'allowPrivilegeEscalation',
      ),
    ),
  ];
}

const windowsFields = (spec: PodSpec): Field<unknown>[] => [
  spec.get('securityContext.windowsOptions'),
  ...containersOf(spec).map((container) => container.get('securityContext.windowsOptions')),
];

export const operatingSystem = defineRule(API_SERVER, {
  id: 'api/operating-system',
  summary: 'A pod has settings that its operating system does not know.',
  why: 'Once os.name is set, the security settings of the other system are refused.',
  source: validationOf('core'),
  help: 'Remove the setting, or correct os.name.',
  examples: () =>
    contrast((system) => pod('securityContext: {runAsUser: 1000}', `os: {name: ${system}}`), 'windows', 'linux'),
  check: on('core.PodSpec', (spec) => {
    const system = spec.value?.os?.name;
    if (system === 'linux') for (const field of windowsFields(spec)) field.forbid('in a Linux pod');
    if (system !== 'windows') return;
    for (const field of linuxFields(spec)) field.forbid('in a Windows pod');
    const groups = spec.get('securityContext.supplementalGroups');
    if (groups.value?.length === 0) groups.refuse('cannot be set in a Windows pod, even to an empty list');
  }),
});
