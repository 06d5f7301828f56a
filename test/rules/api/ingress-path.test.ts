import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ingress-path', {
  example: [
    'error api/ingress-path manifest.yaml:4:39 spec.rules[0].http.paths[0].path is "api", but must start with "/".',
  ],
  invalid: [
    [
      `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: demo}
spec:
  rules:
  - http: {paths: [{pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}
`,
      'error api/ingress-path manifest.yaml:6:20 spec.rules[0].http.paths[0].path is missing, but the pathType Prefix needs it.',
    ],
  ],
});
