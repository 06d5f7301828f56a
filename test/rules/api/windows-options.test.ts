import { testRule } from '../../support/rule-tester.ts';

await testRule('api/windows-options', {
  example: ['error api/windows-options manifest.yaml:4:1 spec.hostNetwork is not set, but host processes need it.'],
  invalid: [
    [
      `apiVersion: v1
kind: Pod
metadata: {name: pilot}
spec:
  securityContext: {windowsOptions: {hostProcess: true}}
  containers:
  - name: agent
    image: example.com/agent:1
    securityContext: {windowsOptions: {hostProcess: false}}
`,
      'error api/windows-options manifest.yaml:9:53 spec.containers[0].securityContext.windowsOptions.hostProcess is false, but the pod says true.',
    ],
    [
      `apiVersion: apps/v1
kind: Deployment
metadata: {name: tickets}
spec:
  selector: {matchLabels: {app: tickets}}
  template:
    metadata: {labels: {app: tickets, tier: web}}
    spec:
      containers:
      - name: agent
        image: example.com/agent:1
        securityContext: {windowsOptions: {hostProcess: true}}
      - {name: cache, image: example.com/cache:7}
`,
      'error api/windows-options manifest.yaml:8:5 spec.template.spec.hostNetwork is not set, but host processes need it.',
      'error api/windows-options manifest.yaml:13:9 spec.template.spec.containers[1].securityContext.windowsOptions.hostProcess is not set, but another container is a host process.',
    ],
  ],
});
