// The objects that the files bring about: those that they hold, and those that a controller makes from one of them.
import { groupBy } from '../../core/collections.ts';
import { type Json, listAt, objectAt, type Path, stringAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { Cluster, Resource } from '../cluster.ts';
import type { PodTemplate } from '../views/pods.ts';
import { along } from './along.ts';

export interface Name {
  /** Without its group. */
  kind: string;
  /** Undefined where it has none, or gets one on its way. */
  namespace: string | undefined;
  name: string;
}

export interface Provider extends Name {
  by: Resource;
  /** Of a Secret or ConfigMap, where all of them are known. */
  keys?: { names: ReadonlySet<string>; path: Path };
}

/** No name or key has these in it, so something is yet to be filled in. */
export const isUnfilled = (text: string): boolean => /[${<%]|__[A-Z]/.test(text);

export const knownNamespace = (namespace: string | undefined): string | undefined =>
  namespace && !isUnfilled(namespace) ? namespace : undefined;

/** Whether no patch that is out of sight adds to it. */
export function isWhole({ routes }: Cluster, { provenance, file }: Resource): boolean {
  const route = routes?.(file.source.path);
  return !(provenance?.type === 'draft' && provenance.partial) && !route?.isPartial && !route?.mayBePatched;
}

/** Whether some controller will try to create the pod as it is written. */
export const isWanted = (cluster: Cluster, { owner }: PodTemplate): boolean =>
  owner.kind !== 'PodTemplate' && isWhole(cluster, owner);

const CLUSTER_WIDE = /^(?:Cluster.+|PersistentVolume|(?:Storage|Priority|Runtime|Ingress|Gateway)Class)$/;

export const isClusterWide = (kind: string): boolean => CLUSTER_WIDE.test(kind);

/** Of the controllers that write into a Secret or ConfigMap. */
const FILLED_IN = /inject|generat|replicate-from|reflects|vault|service-account\.name/;

/** Of the controllers that copy one to other namespaces. */
const COPIED = /reflection-allowed|replicate-to|replication-allowed|kubed\.appscode|synator/;

const marksOf = ({ value }: Resource): string[] =>
  ['annotations', 'labels'].flatMap((map) => Object.keys(objectAt(value, 'metadata', map) ?? {}));

const keysAt = (value: Json, ...path: Path): string[] => Object.keys(objectAt(value, ...path) ?? {});

/** An empty object is there to be filled by something else. */
const known = (names: readonly string[], ...path: Path): Provider['keys'] =>
  names.length > 0 && !names.some(isUnfilled) ? { names: new Set(names), path } : undefined;

function ownKeys(by: Resource): Provider['keys'] {
  if (marksOf(by).some((mark) => FILLED_IN.test(mark))) return undefined;
  const maps = ['data', 'stringData', 'binaryData'].filter((map) => objectAt(by.value, map));
  return known(
    maps.flatMap((map) => keysAt(by.value, map)),
    ...maps.slice(0, 1),
  );
}

/** A template's data replaces what is fetched, unless it is merged with it. */
function externalKeys({ value }: Resource): Provider['keys'] {
  const target = objectAt(value, 'spec', 'target') ?? {};
  if (target.creationPolicy === 'Merge' || listAt(target, 'template', 'templateFrom').length > 0) return undefined;
  const templated = keysAt(target, 'template', 'data');
  if (templated.length > 0 && stringAt(target, 'template', 'mergePolicy') !== 'Merge')
    return known(templated, 'spec', 'target', 'template', 'data');
  if (listAt(value, 'spec', 'dataFrom').length > 0) return undefined;
  const fetched = listAt(value, 'spec', 'data').flatMap((item) => stringAt(item, 'secretKey') ?? []);
  return known([...templated, ...fetched], 'spec', 'data');
}

const KEY_PAIR = ['tls.crt', 'tls.key'];

function certificateKeys({ value }: Resource): Provider['keys'] {
  const stores = keysAt(value, 'spec', 'keystores').map((type) => (type === 'jks' ? 'jks' : 'p12'));
  const others = listAt(value, 'spec', 'additionalOutputFormats').length > 0 ? ['tls-combined.pem', 'key.der'] : [];
  const ofStores = stores.flatMap((ending) => [`keystore.${ending}`, `truststore.${ending}`]);
  return known([...KEY_PAIR, 'ca.crt', ...ofStores, ...others], 'spec', 'secretName');
}

type Product = [kind: string, name: string | undefined, keys?: Provider['keys']];

const issued =
  (place: string) =>
  (by: Resource): Product[] =>
    marksOf(by).some((mark) => /cert-manager\.io|tls-acme/.test(mark))
      ? along(by.entry(), place).map(({ text }) => ['Secret', text])
      : [];

const PRODUCTS = new Map<string, (by: Resource) => Product[]>([
  [
    'ExternalSecret.external-secrets.io',
    (by) => [['Secret', by.get('spec.target.name').text || by.name, externalKeys(by)]],
  ],
  [
    'SealedSecret.bitnami.com',
    ({ name, value }) => {
      const names = [...keysAt(value, 'spec', 'encryptedData'), ...keysAt(value, 'spec', 'template', 'data')];
      return [['Secret', name, known(names, 'spec', 'encryptedData')]];
    },
  ],
  ['Certificate.cert-manager.io', (by) => [['Secret', by.get('spec.secretName').text, certificateKeys(by)]]],
  ['Ingress.networking.k8s.io', issued('spec.tls.*.secretName')],
  ['Gateway.gateway.networking.k8s.io', issued('spec.listeners.*.tls.certificateRefs.*.name')],
  [
    'Service',
    ({ value }) =>
      ['beta', 'alpha'].map((stage) => {
        const path = ['metadata', 'annotations', `service.${stage}.openshift.io/serving-cert-secret-name`];
        return ['Secret', stringAt(value, ...path), known(KEY_PAIR, ...path)];
      }),
  ],
  [
    'ClusterServiceVersion.operators.coreos.com',
    (by) =>
      ['permissions', 'clusterPermissions']
        .flatMap((list) => along(by.entry(), `spec.install.spec.${list}.*.serviceAccountName`))
        .map(({ text }) => ['ServiceAccount', text]),
  ],
]);

/** The Secrets and service accounts that controllers make from an object, after the object itself. */
const providedBy = memoize((by: Resource): readonly Provider[] => {
  const holdsKeys = by.groupKind === 'Secret' || by.groupKind === 'ConfigMap';
  const isCopied = marksOf(by).some((mark) => COPIED.test(mark)) || (by.group !== '' && isCopiedLater(by));
  const all: Product[] = [
    [by.kind, by.name, holdsKeys ? ownKeys(by) : undefined],
    ...(PRODUCTS.get(by.groupKind)?.(by) ?? []),
  ];
  return all.flatMap(([kind, name, keys]) => {
    const namespace = isCopied || isClusterWide(kind) ? undefined : knownNamespace(by.namespace);
    return name ? [{ kind, namespace, name, by, keys }] : [];
  });
});

const TEMPLATES = [['secretTemplate'], ['template', 'metadata'], ['target', 'template', 'metadata']];

const isCopiedLater = ({ value }: Resource): boolean =>
  TEMPLATES.some((path) => keysAt(value, 'spec', ...path, 'annotations').some((mark) => COPIED.test(mark)));

export const allProviders = memoize((cluster: Cluster): Provider[] => cluster.resources.flatMap(providedBy));

/** Gives the search for the items of a name. Where either side has no namespace, it may be the other's. */
export function byName<Item extends Name>(items: readonly Item[]): (wanted: Name) => readonly Item[] {
  const anywhere = groupBy(items, ({ kind, name }) => `${kind} ${name}`);
  const placed = groupBy(items, ({ kind, name, namespace = '' }) => `${kind} ${name} ${namespace}`);
  return ({ kind, name, namespace }) =>
    (namespace === undefined
      ? anywhere.get(`${kind} ${name}`)
      : (placed.get(`${kind} ${name} ${namespace}`) ?? placed.get(`${kind} ${name} `))) ?? [];
}

const providersByName = memoize((cluster: Cluster) => byName(allProviders(cluster)));

export const providersOf = (cluster: Cluster, wanted: Name): readonly Provider[] => providersByName(cluster)(wanted);

/** The one whole object of a name. Several are alternatives, of which nothing is certain. */
export function targetOf(cluster: Cluster, wanted: Name): Resource | undefined {
  const [first, second] = providersOf(cluster, wanted);
  return first && !second && first.by.kind === wanted.kind && isWhole(cluster, first.by) ? first.by : undefined;
}
