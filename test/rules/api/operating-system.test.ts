import { testRule } from '../../support/rule-tester.ts';

await testRule('api/operating-system', {
  example: [
    'error api/operating-system manifest.yaml:9:34 spec.containers[0].securityContext.runAsUser cannot be set in a Windows pod.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Pod
metadata: {name: pilot}
spec:
  os: {name: windows}
  securityContext: {supplementalGroups: []}
  containers: [{name: agent, image: example.com/agent:1}]
`,
      'error api/operating-system manifest.yaml:6:21 spec.securityContext.supplementalGroups cannot be set in a Windows pod, even to an empty list.',
    ],
    [
      `apiVersion: v1
kind: Pod
spec:
  os: {name: linux}
  dnsConfig: {nameservers: [10.0.0.10]}
  containers: [{name: agent, image: example.com/agent:1, securityContext: {windowsOptions: {}}}]
  volumes: [{name: scratch}]
`,
      'error api/object-name manifest.yaml:1:1 metadata.name is missing, but every object needs a name or a generateName.',
      'error api/operating-system manifest.yaml:6:76 spec.containers[0].securityContext.windowsOptions cannot be set in a Linux pod.',
    ],
  ],
});
