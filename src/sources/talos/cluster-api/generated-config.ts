// What the bootstrap provider generates before it applies patches. The keys matter; most values stand in for others.
import type { Json, JsonObject } from '../../../core/json.ts';
import type { TalosVersion } from '../../../core/versions.ts';
import type { Field } from '../../../model/field.ts';
import type { ReadableObject } from '../../../model/readable-object.ts';
import { type ConfigNode, childOf, LAYER, nodeOfJson, withEntry } from '../config/node.ts';
import type { Stream } from '../patch/patch.ts';
import { FIRST_MULTI_DOCUMENT } from '../versions.ts';
import { knownText, originAt, specOf, targetOf } from './objects.ts';

/** Reads as unknown. */
const MADE_UP = '${GENERATED}';

const KEY_PAIR = { crt: MADE_UP, key: 'a2V5' };

const ADMISSION = {
  name: 'PodSecurity',
  configuration: {
    apiVersion: MADE_UP,
    kind: 'PodSecurityConfiguration',
    defaults: Object.fromEntries(
      ['audit', 'enforce', 'warn'].flatMap((mode) => [
        [mode, MADE_UP],
        [`${mode}-version`, 'latest'],
      ]),
    ),
    exemptions: { namespaces: ['kube-system'], runtimeClasses: [], usernames: [] },
  },
};

/** A key that only some releases generate is included, so that no patch is refused for touching it. */
function mainDocument(type: string, version: TalosVersion | undefined): JsonObject {
  const isControlPlane = type === 'controlplane' || type === 'init';
  const ca = isControlPlane ? KEY_PAIR : { crt: 'Y3J0', key: '' };
  const isOld = version === undefined || version.ordinal < FIRST_MULTI_DOCUMENT.ordinal;
  const program = { image: MADE_UP };
  const controlPlaneOnly: JsonObject = {
    secretboxEncryptionSecret: MADE_UP,
    aescbcEncryptionSecret: MADE_UP,
    aggregatorCA: KEY_PAIR,
    serviceAccount: { key: MADE_UP },
    apiServer: {
      ...program,
      ...(isOld && { certSANs: [MADE_UP], disablePodSecurityPolicy: true }),
      admissionControl: [ADMISSION],
      auditPolicy: { apiVersion: 'audit.k8s.io/v1', kind: 'Policy', rules: [{ level: 'Metadata' }] },
    },
    controllerManager: program,
    proxy: program,
    scheduler: program,
    etcd: { ca: KEY_PAIR },
  };
  return {
    version: 'v1alpha1',
    debug: false,
    persist: true,
    machine: {
      type,
      token: 'generated',
      ca,
      certSANs: [],
      kubelet: { ...program, defaultRuntimeSeccompProfileEnabled: true, disableManifestsDirectory: true },
      network: {},
      install: {
        disk: MADE_UP,
        image: MADE_UP,
        wipe: false,
        bootloader: true,
        ...(!isOld && { grubUseUKICmdline: true }),
      },
      registries: {},
      features: {
        ...(isOld && {
          rbac: true,
          apidCheckExtKeyUsage: true,
          stableHostname: version === undefined ? MADE_UP : true,
        }),
        diskQuotaSupport: true,
        kubePrism: { enabled: true, port: 7445 },
        hostDNS: { enabled: true, forwardKubeDNSToHost: true },
      },
      ...(isControlPlane && { nodeLabels: { 'node.kubernetes.io/exclude-from-external-load-balancers': '' } }),
    },
    cluster: {
      id: 'generated',
      secret: 'generated',
      token: 'generated',
      clusterName: MADE_UP,
      controlPlane: { endpoint: MADE_UP },
      network: { dnsDomain: MADE_UP, podSubnets: ['10.244.0.0/16'], serviceSubnets: ['10.96.0.0/12'] },
      ca,
      discovery: { enabled: true, registries: { kubernetes: { disabled: true }, service: {} } },
      ...(isControlPlane && controlPlaneOnly),
    },
  };
}

function withValue(node: ConfigNode, [key, ...rest]: readonly string[], value: ConfigNode): ConfigNode {
  if (key === undefined) return value;
  return node.type === 'map' ? withEntry(node, key, withValue(childOf(node, key) ?? value, rest, value)) : node;
}

const nodeAt = (part: Field, value: Json): ConfigNode => nodeOfJson(value, originAt(part, LAYER.config));

/** What the provider copies from the Cluster, by its place in the config. */
function clusterSettings(
  objects: readonly ReadableObject[],
  cluster: ReadableObject | undefined,
): [string, ConfigNode][] {
  if (!cluster) return [];
  const settings: [string, ConfigNode][] = [];
  for (const [from, to] of [
    ['pods', 'podSubnets'],
    ['services', 'serviceSubnets'],
  ] as const) {
    const blocks = cluster.entry('spec', 'clusterNetwork', from, 'cidrBlocks');
    const value = blocks.value;
    if (Array.isArray(value) || typeof value === 'string')
      settings.push([
        `cluster.network.${to}`,
        nodeAt(blocks, Array.isArray(value) && value.every((block) => typeof block === 'string') ? value : MADE_UP),
      ]);
  }
  const holders = [cluster, targetOf(objects, cluster.get('spec.infrastructureRef'))];
  const endpoint = holders
    .flatMap((holder) => (holder ? specOf(holder).get('controlPlaneEndpoint') : []))
    .find((part) => knownText(part.get('host')));
  const [host, port] = endpoint ? [knownText(endpoint.get('host')), endpoint.get('port').value] : [];
  if (endpoint && host && typeof port === 'number')
    settings.push([
      'cluster.controlPlane.endpoint',
      nodeAt(endpoint.get('host'), `https://${host.includes(':') ? `[${host}]` : host}:${port}`),
    ]);
  return settings;
}

export interface Generation {
  /** The TalosConfig spec. */
  bootstrap: Field;
  type: string;
  /** The release that it is generated for; undefined where that is a variable. */
  version: TalosVersion | undefined;
  cluster: ReadableObject | undefined;
}

export function generatedConfig(
  objects: readonly ReadableObject[],
  { bootstrap, type, version, cluster }: Generation,
): Stream {
  const named = bootstrap.get('talosVersion');
  const origin = originAt(bootstrap, LAYER.generated);
  const settings = clusterSettings(objects, cluster);
  if (!cluster)
    settings.push(
      ...['podSubnets', 'serviceSubnets'].map((key): [string, ConfigNode] => [
        `cluster.network.${key}`,
        nodeOfJson([MADE_UP], origin),
      ]),
    );
  const isMultiDocument = version !== undefined && version.ordinal >= FIRST_MULTI_DOCUMENT.ordinal;
  const source = bootstrap.get('hostname.source');
  const isNamed = Boolean(source.value);
  // The provider writes a HostnameConfig only where talosVersion asks for it.
  const namesInMain = isNamed && !(isMultiDocument && named.value);
  if (namesInMain) settings.push(['machine.network.hostname', nodeAt(source, 'generated')]);
  const main = settings.reduce(
    (node, [keys, value]) => withValue(node, keys.split('.'), value),
    nodeOfJson(mainDocument(type, version), origin),
  );
  if (!isMultiDocument) return [main];
  const hostname: JsonObject = isNamed && !namesInMain ? { auto: 'off', hostname: 'generated' } : { auto: 'stable' };
  return [
    main,
    nodeOfJson({ apiVersion: 'v1alpha1', kind: 'HostnameConfig', ...hostname }, originAt(named, LAYER.generated)),
  ];
}
