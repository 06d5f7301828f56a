import { testRule } from '../../support/rule-tester.ts';

await testRule('api/host-port', {
  example: [
    'error api/host-port manifest.yaml:9:45 spec.containers[0].ports[0].hostPort is 80, but with hostNetwork it must be the containerPort, 8080.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Pod
metadata: {name: pilot}
spec:
  hostNetwork: true
  containers:
  - name: agent
    image: example.com/agent:1
    ports: [{containerPort: 9183}, {containerPort: 9183}]
`,
      'error api/host-port manifest.yaml:9:36 spec.containers[0].ports[1] repeats host port 9183 of spec.containers[0].ports[0].',
    ],
  ],
});
