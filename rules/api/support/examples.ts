// Builders that keep this family's examples short. Each takes flow-style YAML.

import { manifest } from '../../../src/rule-api/examples.ts';
import type { Examples } from '../../../src/rule-api/index.ts';

/** Two examples that differ in one piece of text. */
export const contrast = (build: (text: string) => string, failing: string, passing: string): Examples => ({
  failing: build(failing),
  passing: build(passing),
});

export const withSpec =
  (apiVersion: string, kind: string) =>
  (spec: string): string =>
    manifest(apiVersion, kind, `spec: {${spec}}`);

export const withMetadata = (metadata: string): string => `apiVersion: v1\nkind: ConfigMap\nmetadata: {${metadata}}\n`;

const CONTAINERS = 'containers: [{name: app, image: example.com/app:1}]';

export const podWith = (spec: string): string => manifest('v1', 'Pod', `spec:\n  ${CONTAINERS}\n  ${spec}`);

export const podWithVolume = (source: string): string => podWith(`volumes: [{name: data, ${source}}]`);

export const workload = (kind: string, fields: string, selector = '{matchLabels: {app: demo}}'): string =>
  manifest(
    'apps/v1',
    kind,
    `spec:\n  selector: ${selector}\n  template:\n    metadata: {labels: {app: demo}}\n    spec: {${CONTAINERS}}\n  ${fields}`.trimEnd(),
  );

export const deployment = (fields: string): string => workload('Deployment', fields);

export const job = (fields: string, restartPolicy = 'Never'): string =>
  manifest(
    'batch/v1',
    'Job',
    `spec:\n  template:\n    spec: {restartPolicy: ${restartPolicy}, ${CONTAINERS}}\n  ${fields}`.trimEnd(),
  );

export const cronJob = (fields: string): string =>
  manifest(
    'batch/v1',
    'CronJob',
    `spec:\n  ${fields}\n  jobTemplate:\n    spec: {template: {spec: {restartPolicy: Never, ${CONTAINERS}}}}`,
  );

export const claim = (fields: string, storage = '1Gi', modes = 'ReadWriteOnce'): string =>
  manifest(
    'v1',
    'PersistentVolumeClaim',
    `spec:\n  accessModes: [${modes}]\n  resources: {requests: {storage: ${storage}}}\n  ${fields}`.trimEnd(),
  );

export const autoscaler = (fields: string): string =>
  manifest(
    'autoscaling/v2',
    'HorizontalPodAutoscaler',
    `spec:\n  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: demo}\n  maxReplicas: 3\n  ${fields}`,
  );

export const ingress = withSpec('networking.k8s.io/v1', 'Ingress');

export const networkPolicy = withSpec('networking.k8s.io/v1', 'NetworkPolicy');

export const webhook = (fields: string, client = 'url: "https://example.com/check"', versions = 'v1'): string =>
  manifest(
    'admissionregistration.k8s.io/v1',
    'ValidatingWebhookConfiguration',
    `webhooks:\n- name: check.example.com\n  sideEffects: None\n  admissionReviewVersions: [${versions}]\n  clientConfig: {${client}}\n  ${fields}`.trimEnd(),
  );
