import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ingress-class', {
  example: [
    'error api/ingress-class manifest.yaml:4:93 spec.parameters.namespace cannot be set with the scope Cluster.',
  ],
  invalid: [
    [
      `apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: edge}
spec:
  controller: example.com/ingress
  parameters: {kind: Settingsxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, name: edge, scope: Namespace}
`,
      'error api/ingress-class manifest.yaml:6:3 spec.parameters.namespace is missing, but the scope Namespace needs it.',
    ],
    [
      `apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: tickets, annotations: {kubernetes.io/ingress.class: edge}}
spec: {ingressClassName: ../a, defaultBackend: {resource: {kind: Bucket, name: static}}}
`,
      'error api/ingress-class manifest.yaml:3:70 metadata.annotations["kubernetes.io/ingress.class"] is "edge", but ingressClassName is "../a".',
      'error api/name-syntax manifest.yaml:4:26 spec.ingressClassName is "../a", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
});
