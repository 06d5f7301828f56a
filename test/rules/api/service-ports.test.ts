import { testRule } from '../../support/rule-tester.ts';

await testRule('api/service-ports', {
  example: [
    'error api/service-ports manifest.yaml:5:35 spec.ports[1].name is missing, but each of several ports needs one.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Service
metadata: {name: demo}
spec: {}
`,
      'error api/service-ports manifest.yaml:4:1 spec.ports is missing, but a Service that is not headless needs a port.',
    ],
  ],
});
