import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ingress-backend', {
  example: [
    'error api/ingress-backend manifest.yaml:4:73 spec.defaultBackend.service.port.number cannot be set together with name.',
  ],
  invalid: [
    [
      `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: demo}
spec: {}
`,
      'error api/ingress-backend manifest.yaml:4:1 spec needs rules or defaultBackend.',
    ],
    [
      `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: demo}
spec: {defaultBackend: {}}
`,
      'error api/ingress-backend manifest.yaml:4:8 spec.defaultBackend needs service or resource.',
    ],
    [
      `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: tickets}
spec: {defaultBackend: {resource: {apiGroup: example_com, kind: Bucket, name: static}}}
`,
      'error api/ingress-backend manifest.yaml:4:46 spec.defaultBackend.resource.apiGroup is "example_com", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: tickets}
spec: {defaultBackend: {resource: {kind: kubernetes.io/a, name: static}}}
`,
      'error api/ingress-backend manifest.yaml:4:42 spec.defaultBackend.resource.kind is "kubernetes.io/a", but must not be "." or "..", nor hold "/" or "%".',
    ],
    [
      `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: tickets}
spec: {rules: [{http: {paths: [{path: /api, pathType: Prefix, backend: {resource: {}}}]}}]}
`,
      'error api/ingress-backend manifest.yaml:4:73 spec.rules[0].http.paths[0].backend.resource.kind is missing, but a resource needs it.',
      'error api/ingress-backend manifest.yaml:4:73 spec.rules[0].http.paths[0].backend.resource.name is missing, but a resource needs it.',
    ],
  ],
});
