import { clusterWide } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const constraints = (fields, user = 'type: RunAsAny') =>
  clusterWide(
    'security',
    'SecurityContextConstraints',
    `runAsUser: {${user}}\nseLinuxContext: {type: RunAsAny}\n${fields}`,
    'agent',
  );

await testRule('openshift/security-constraints', {
  example: ['error openshift/security-constraints manifest.yaml:1:1 seLinuxContext.type is missing.'],
  invalid: [
    [
      constraints('priority: -1', 'type: runAsAny'),
      'error openshift/security-constraints manifest.yaml:4:19 runAsUser.type is "runAsAny", but must be "MustRunAs", "RunAsAny", "MustRunAsNonRoot" or "MustRunAsRange".',
      'error openshift/security-constraints manifest.yaml:6:11 priority is -1, but must not be negative.',
    ],
    [
      constraints('fsGroup: {type: MustRunAsRange, ranges: [{min: -1}, {min: 5}]}'),
      'error openshift/security-constraints manifest.yaml:6:17 fsGroup.type is "MustRunAsRange", but must be "MustRunAs" or "RunAsAny".',
      'error openshift/security-constraints manifest.yaml:6:48 fsGroup.ranges[0].min is -1, but must not be negative.',
      'error openshift/security-constraints manifest.yaml:6:53 fsGroup.ranges[1].max is not set, but it cannot be below min, which is 5.',
    ],
    [
      constraints('allowedCapabilities: [KILL, "*"]\nrequiredDropCapabilities: [KILL]'),
      'error openshift/security-constraints manifest.yaml:6:23 allowedCapabilities[0] is "KILL", but requiredDropCapabilities has it too.',
      'error openshift/security-constraints manifest.yaml:7:1 requiredDropCapabilities cannot be set while allowedCapabilities has "*".',
    ],
    [
      constraints('allowPrivilegeEscalation: false\ndefaultAllowPrivilegeEscalation: true'),
      'error openshift/security-constraints manifest.yaml:7:34 defaultAllowPrivilegeEscalation is true, but allowPrivilegeEscalation is false.',
    ],
    [
      constraints('volumes: [none]\nallowHostDirVolumePlugin: true'),
      'error openshift/security-constraints manifest.yaml:6:1 volumes has "none", but other volumes are allowed too.',
    ],
    [
      constraints('volumes: [secret]\nallowedFlexVolumes: [{driver: a/b}]'),
      'error openshift/security-constraints manifest.yaml:7:1 allowedFlexVolumes cannot be set unless volumes has flexVolume.',
    ],
    [
      constraints('allowedFlexVolumes: [{driver: ""}]'),
      'error openshift/security-constraints manifest.yaml:6:31 allowedFlexVolumes[0].driver is empty, but each entry names a driver.',
    ],
    [
      constraints('forbiddenSysctls: ["*", net/core]'),
      'error openshift/security-constraints manifest.yaml:6:20 forbiddenSysctls[0] is "*", but a wildcard must be the only entry.',
      'error openshift/security-constraints manifest.yaml:6:25 forbiddenSysctls[1] is "net/core", but must be the name of a sysctl with dots, or the start of one and "*".',
    ],
    [
      constraints('forbiddenSysctls: [kernel.msgmax]\nallowedUnsafeSysctls: ["kernel.*"]'),
      'error openshift/security-constraints manifest.yaml:7:24 allowedUnsafeSysctls[0] is "kernel.*", but it overlaps the forbidden "kernel.msgmax".',
    ],
  ],
  valid: [
    constraints('volumes: [none, hostPath]\nallowedCapabilities: [KILL]\nrequiredDropCapabilities: [ALL]'),
    constraints('forbiddenSysctls: ["net.*"]\nallowedUnsafeSysctls: ["kernel.msg*"]'),
  ],
});
