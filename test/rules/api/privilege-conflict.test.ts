import { podWith } from '../../../rules/api/support/examples.ts';
import { pod } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/privilege-conflict', {
  example: [
    'error api/privilege-conflict manifest.yaml:8:67 spec.containers[0].securityContext.allowPrivilegeEscalation is false, but the container is privileged.',
  ],
  invalid: [
    [
      podWith('hostPID: true\n  shareProcessNamespace: true'),
      'error api/privilege-conflict manifest.yaml:7:26 spec.shareProcessNamespace cannot be set together with hostPID.',
    ],
    [
      podWith('hostUsers: false\n  hostIPC: true'),
      'error api/privilege-conflict manifest.yaml:7:12 spec.hostIPC cannot be set with hostUsers: false.',
    ],
    [
      pod(
        'volumeDevices: [{name: a, devicePath: /dev/a}]',
        'hostUsers: false\nvolumes: [{name: a, persistentVolumeClaim: {claimName: a}}]',
      ),
      'error api/privilege-conflict manifest.yaml:10:5 spec.containers[0].volumeDevices cannot be set with hostUsers: false.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: pilot}
spec:
  containers: [{name: agent, image: example.com/agent:1, securityContext: {procMount: Unmasked}}]
`,
      'error api/privilege-conflict manifest.yaml:5:87 spec.containers[0].securityContext.procMount is "Unmasked", but that needs hostUsers: false.',
    ],
  ],
});
