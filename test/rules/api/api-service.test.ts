import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/api-service', {
  example: ['error api/api-service manifest.yaml:3:18 metadata.name is "demo", but must be "v1.example.com".'],
  invalid: [
    [
      manifest(
        'apiregistration.k8s.io/v1',
        'APIService',
        'spec: {group: example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 1, service: {name: a, namespace: a}, caBundle: YQ==, insecureSkipTLSVerify: true}',
        'v1.example.com',
      ),
      'error api/api-service manifest.yaml:4:161 spec.insecureSkipTLSVerify cannot be set together with caBundle.',
    ],
    [
      `apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.example.com}
spec: {group: example.com, version: Bad_x, groupPriorityMinimum: 100, versionPriority: 10}
`,
      'error api/api-service manifest.yaml:4:37 spec.version is "Bad_x", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.tides.example.com}
spec:
  group: tides.example.com
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 10
  insecureSkipTLSVerify: true
`,
      'error api/api-service manifest.yaml:9:26 spec.insecureSkipTLSVerify cannot be set without a service.',
    ],
    [
      `apiVersion: apiregistration.k8s.io/v1
kind: APIService
spec:
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 10
  service: {name: tides, namespace: harbour}
`,
      'error api/object-name manifest.yaml:1:1 metadata.name is missing, but every object needs a name or a generateName.',
      'error api/api-service manifest.yaml:3:1 spec.group is missing, but only v1 is without a group.',
    ],
    [
      `apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.tides.example.com}
spec:
  group: None
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 10
  service: {name: tides, namespace: harbour}
`,
      'error api/api-service manifest.yaml:5:10 spec.group is "None", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
});
