import type { Example } from '../../core/rule.ts';
import { GENERATED_FILES } from '../../model/facts/generated-files.ts';
import { installConfig, sourceInstall } from './manifests.ts';

type Files = Readonly<Record<string, string>>;

export const namespace = (name = 'demo'): string => `apiVersion: v1\nkind: Namespace\nmetadata: {name: ${name}}\n`;

export const object = (apiVersion: string, kind: string, metadata: string, body = ''): string =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {${metadata}}\n${body && `${body}\n`}`;

export const configMap = (metadata: string, body = ''): string => object('v1', 'ConfigMap', metadata, body);

export const subscription = (namespaceName: string, spec = 'source: redhat-operators'): string =>
  object(
    'operators.coreos.com/v1alpha1',
    'Subscription',
    `name: demo, namespace: ${namespaceName}`,
    `spec: {name: demo, sourceNamespace: openshift-marketplace, ${spec}}`,
  );

/** A PEM block that holds no key. */
export const pem = (label: string): string => `-----BEGIN ${label}-----\nZXhhbXBsZQ==\n-----END ${label}-----\n`;

/** A source install directory with one extra manifest. */
export const withExtra = (text: string, name = 'manifests/demo.yaml'): Example => sourceInstall('', { [name]: text });

/** A generated directory, with further files. */
export const generated = (files: Files, others = standIns()): Example => ({
  files: {
    ...others,
    'manifests/cluster-config.yaml': configMap(
      'name: cluster-config-v1, namespace: kube-system',
      `data:\n  install-config: |\n${installConfig()
        .replace(/^(?=.)/gm, '    ')
        .trimEnd()}`,
    ),
    ...files,
  },
});

/** A stand-in for each other file that the installer always writes. */
export const standIns = (): Files =>
  Object.fromEntries(GENERATED_FILES.slice(1).map(({ name }, index) => [name, namespace(`stand-in-${index}`)]));

export const performanceProfile = (cpu: string, role = 'worker', spec = ''): string =>
  object(
    'performance.openshift.io/v2',
    'PerformanceProfile',
    'name: demo',
    `spec:\n  cpu: {${cpu}}\n  nodeSelector: {node-role.kubernetes.io/${role}: ""}${spec && `\n  ${spec}`}`,
  );

export const mirrorSet = (type: 'Digest' | 'Tag', policy: string): string =>
  object(
    'config.openshift.io/v1',
    `Image${type}MirrorSet`,
    'name: demo',
    `spec:\n  image${type}Mirrors: [{source: example.com/a, mirrors: [mirror.example.com/a], mirrorSourcePolicy: ${policy}}]`,
  );

export const imageConfig = (sources: string): string =>
  object('config.openshift.io/v1', 'Image', 'name: cluster', `spec: {registrySources: {${sources}}}`);

export const registryManifest = (spec: string): string =>
  object('imageregistry.operator.openshift.io/v1', 'Config', 'name: cluster', `spec: {replicas: 1, ${spec}}`);
