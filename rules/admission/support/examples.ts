import { object, workload } from '../../../src/rule-api/examples.ts';

/** A webhook with its Service and Deployment, given the resource that it covers and its further fields. */
export const webhookFiles = (resource: string, fields: string): Record<string, string> => ({
  'manifests/deployment.yaml': workload('Deployment', 'gate', {}),
  'manifests/service.yaml': object(
    'v1',
    'Service',
    'name: gate, namespace: default',
    'spec: {selector: {app: gate}, ports: [{port: 443}]}',
  ),
  'manifests/webhook.yaml': object(
    'admissionregistration.k8s.io/v1',
    'ValidatingWebhookConfiguration',
    'name: gate',
    `webhooks:
- name: gate.example.com
  ${fields}
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {service: {name: gate, namespace: default}}
  rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [${resource}]}]`,
  ),
});
