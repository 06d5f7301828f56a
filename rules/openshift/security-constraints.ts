import { allOf, longest, matching, NOT_NEGATIVE } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, needAll, pluck, quote, wildcardAlone } from '../../src/rule-api/index.ts';
import { clusterWide, contrast } from './support/examples.ts';
import { at, mustNumber, needOneOf, needText, onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

const STRATEGIES = ['MustRunAs', 'RunAsAny'];

const SYSCTL = allOf(
  longest(253),
  matching(
    /^(?:[a-z\d](?:[-_a-z\d]*[a-z\d])?\.)*(?:[a-z\d][-_a-z\d]*)?[a-z\d*]$/,
    'be the name of a sysctl with dots, or the start of one and "*"',
  ),
);

const covers = (pattern: string, name: string): boolean =>
  pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name;

const textsOf = (list: Field): string[] => list.items.map(({ text }) => text);

function checkStrategies(object: Field): void {
  needOneOf(object.get('runAsUser.type'), [...STRATEGIES, 'MustRunAsNonRoot', 'MustRunAsRange']);
  needOneOf(object.get('seLinuxContext.type'), STRATEGIES);
  for (const number of at(object, 'priority', 'runAsUser.uid')) mustNumber(number, NOT_NEGATIVE);
  for (const strategy of at(object, 'fsGroup', 'supplementalGroups')) {
    strategy.get('type').mustBeOneOf(STRATEGIES);
    for (const range of strategy.get('ranges').items) {
      const [min, max] = [range.get('min'), range.get('max')];
      mustNumber(min, NOT_NEGATIVE);
      if (max.number < min.number) max.refuseValue(`it cannot be below min, which is ${min.number}`);
    }
  }
}

function checkPrivileges(object: Field): void {
  const [allowed, dropped] = [object.get('allowedCapabilities'), object.get('requiredDropCapabilities')];
  const drops = new Set(textsOf(dropped));
  for (const capability of [...allowed.items, ...object.get('defaultAddCapabilities').items])
    if (drops.has(capability.text)) capability.refuseValue('requiredDropCapabilities has it too');
  if (textsOf(allowed).includes('*')) dropped.forbid('while allowedCapabilities has "*"');
  const byDefault = object.get('defaultAllowPrivilegeEscalation');
  if (byDefault.isTrue && object.get('allowPrivilegeEscalation').value === false)
    byDefault.refuseValue('allowPrivilegeEscalation is false');
}

function checkVolumes(object: Field): void {
  const [volumes, drivers] = [object.get('volumes'), object.get('allowedFlexVolumes')];
  // allowHostDirVolumePlugin adds or removes hostPath, whatever the list says.
  const types = new Set(volumes.exists ? textsOf(volumes) : ['*']);
  if (object.get('allowHostDirVolumePlugin').isTrue) types.add('hostPath');
  else types.delete('hostPath');
  if (types.has('none') && types.size > 1) volumes.refuse('has "none", but other volumes are allowed too');
  if (!types.has('*') && !types.has('flexVolume')) drivers.forbid('unless volumes has flexVolume', { given: volumes });
  else needAll(pluck(drivers.items, 'driver'), 'each entry names a driver');
}

function checkSysctls(object: Field): void {
  const [allowed, forbidden] = [object.get('allowedUnsafeSysctls').items, object.get('forbiddenSysctls').items];
  for (const sysctls of [allowed, forbidden]) {
    for (const sysctl of sysctls) needText(sysctl, SYSCTL);
    wildcardAlone(sysctls.map((sysctl) => sysctl.holding(sysctl.text)));
  }
  for (const sysctl of allowed) {
    const clash = forbidden.find(({ text }) => covers(text, sysctl.text) || covers(sysctl.text, text));
    if (clash) sysctl.refuseValue(`it overlaps the forbidden ${quote(clash.text)}`, { given: clash });
  }
}

export const securityConstraints = defineRule(ADMISSION, {
  id: 'openshift/security-constraints',
  summary: 'SecurityContextConstraints lack a strategy, or both allow and forbid something.',
  why: 'The strategies runAsUser and seLinuxContext have no default, unlike fsGroup and supplementalGroups.',
  source: pluginOf('securitycontextconstraints'),
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (more) => clusterWide('security', 'SecurityContextConstraints', `runAsUser: {type: RunAsAny}${more}`, 'agent'),
      '',
      '\nseLinuxContext: {type: MustRunAs}',
    ),
  check: [checkStrategies, checkPrivileges, checkVolumes, checkSysctls].map((check) =>
    onObject('SecurityContextConstraints.security.openshift.io', check),
  ),
});
