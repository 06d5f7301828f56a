import { testRule } from '../../support/rule-tester.ts';

await testRule('api/handler-count', {
  example: [
    'error api/handler-count manifest.yaml:8:21 spec.containers[0].livenessProbe.tcpSocket cannot be set together with httpGet.',
  ],
  invalid: [
    [
      {
        files: {
          'a.yaml': `apiVersion: v1
kind: Pod
metadata: {name: demo}
spec: {containers: [{name: app, image: example.com/app:1, lifecycle: {preStop: {sleep: {}}}}]}
`,
        },
        options: { release: '4.7' },
      },
      'error api/handler-count a.yaml:4:88 spec.containers[0].lifecycle.preStop.sleep is dropped before Kubernetes 1.30, which leaves the hook without an action.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: anchor}
spec: {containers: [{name: chain, image: example.com/chain:1, lifecycle: {preStop: {}}}]}
`,
      'error api/handler-count manifest.yaml:4:75 spec.containers[0].lifecycle.preStop needs exec, httpGet, tcpSocket or sleep.',
    ],
  ],
});
