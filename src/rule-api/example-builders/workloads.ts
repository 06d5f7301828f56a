import { object } from './installs.ts';

/** A workload in the namespace `default`, given fields of its spec, of its pods' spec and of their container. */
export const workload = (
  kind: string,
  name: string,
  { spec = '', pod = '', container = '' }: Partial<Record<'spec' | 'pod' | 'container', string>>,
): string =>
  object(
    'apps/v1',
    kind,
    `name: ${name}, namespace: default`,
    [
      'spec:',
      spec && `  ${spec}`,
      `  selector: {matchLabels: {app: ${name}}}`,
      `  template:\n    metadata: {labels: {app: ${name}}}\n    spec:`,
      pod && `      ${pod}`,
      `      containers: [{name: app, image: example.com/app:1${container && `, ${container}`}}]`,
    ]
      .filter(Boolean)
      .join('\n'),
  );

/** A Deployment and its Service, given the fields of the Service's port and of the container. */
export const servedAt = (port: string, container: string): string =>
  [
    workload('Deployment', 'web', { container }),
    object('v1', 'Service', 'name: web, namespace: default', `spec: {selector: {app: web}, ports: [{${port}}]}`),
  ].join('---\n');

export const ingressController = (spec: string, name = 'default'): string =>
  object(
    'operator.openshift.io/v1',
    'IngressController',
    `name: ${name}, namespace: openshift-ingress-operator`,
    `spec:\n  ${spec}`,
  );
