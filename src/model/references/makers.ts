// What among the files may make objects that cannot be foreseen: operators, charts, and workloads with the right to.
import { groupBy } from '../../core/collections.ts';
import { isObject, type Json, stringAt } from '../../core/json.ts';
import { memoize, memoizeByValue } from '../../core/memoize.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { isInstall } from '../cluster-input.ts';
import { payloadNamespace } from '../facts/payload-namespaces.ts';
import { allows, grantsOf } from '../views/grants.ts';
import { ownNamespaces } from '../views/namespaces.ts';
import { type PodTemplate, podTemplates } from '../views/pods.ts';

/** The groups and kinds of which it is known what they make. */
const FORESEEN_GROUP =
  /^[^.]*$|\.k8s\.io$|^(?:route|apps|image|build|project|security|quota|user|authorization|console)\.openshift\.io$/;
const FORESEEN_KIND =
  /^(?:ExternalSecret|(?:Cluster)?(?:SecretStore|Issuer)|SealedSecret|Certificate|(?:Service|Pod)Monitor|PrometheusRule|\w*NetworkPolicy|Rollout|ScaledObject)$/;

const isMaker = ({ group, kind }: Resource): boolean =>
  kind === 'SecretProviderClass' || (!FORESEEN_GROUP.test(group) && !FORESEEN_KIND.test(kind));

const makers = memoize((cluster: Cluster) => cluster.resources.filter(isMaker));

export function addWords(value: Json | undefined, words: Set<string>): Set<string> {
  if (typeof value === 'string') for (const word of value.split(/[^\w-]+/)) words.add(word);
  else if (typeof value === 'number') words.add(String(value));
  else if (Array.isArray(value)) for (const item of value) addWords(item, words);
  else if (isObject(value)) for (const item of Object.values(value)) addWords(item, words);
  return words;
}

const wordsOfMakers = memoize((cluster: Cluster) => {
  const words = new Set<string>();
  for (const { value } of makers(cluster)) addWords(value.spec, words);
  return words;
});

const namesOfMakers = memoize(
  (cluster: Cluster) => new Set(makers(cluster).map(({ namespace = '', name }) => `${namespace} ${name}`)),
);

/** Whether a custom resource names it, or may have it made under its own name with something before or after. */
export function isKnownToMaker(cluster: Cluster, namespace: string | undefined, name: string): boolean {
  const words = name.split('-').slice(0, 20);
  const parts = words.flatMap((_, index) => [words.slice(0, index + 1).join('-'), words.slice(index).join('-')]);
  return (
    name.split('.').every((part) => wordsOfMakers(cluster).has(part)) ||
    parts.some((part) => [namespace ?? '', ''].some((where) => namesOfMakers(cluster).has(`${where} ${part}`)))
  );
}

/** The namespaces that hold a maker, or that one delivers to. */
const namespacesOfMakers = memoize(
  (cluster: Cluster) =>
    new Set(
      makers(cluster).flatMap(({ namespace, value }) => [
        namespace,
        stringAt(value, 'spec', 'targetNamespace') ?? stringAt(value, 'spec', 'destination', 'namespace') ?? namespace,
      ]),
    ),
);

export const hasMaker = (cluster: Cluster, namespace: string | undefined): boolean =>
  namespacesOfMakers(cluster).has(namespace) || namespacesOfMakers(cluster).has(undefined);

/** `resource` is as roles spell it. */
export function mayWrite(cluster: Cluster, pod: PodTemplate, resource: string): boolean {
  const { policyRules, otherRoles } = grantsOf(cluster, pod);
  return (
    otherRoles.some((role) => role === 'admin' || role === 'edit') ||
    policyRules.some((rule) => ['create', 'update', 'patch'].some((verb) => allows(rule, verb, resource)))
  );
}

const writers = memoize((cluster: Cluster) => {
  const pods = groupBy(podTemplates(cluster), ({ owner }) => owner.namespace);
  return memoizeByValue((namespace: string | undefined) =>
    memoizeByValue((resource: string) => pods.get(namespace)?.some((pod) => mayWrite(cluster, pod, resource)) ?? false),
  );
});

/** Whether a workload in the namespace has the right to write objects of a kind. */
export const hasWriter = (cluster: Cluster, namespace: string | undefined, kind: string): boolean =>
  writers(cluster)(namespace)(`${kind.toLowerCase()}s`);

const inhabited = memoize((cluster: Cluster) => new Set(podTemplates(cluster).map(({ owner }) => owner.namespace)));

/** Whether the files create the namespace with its workloads, and nothing in them could add an object of the kind. */
export function holdsAllOf(cluster: Cluster, namespace: string | undefined, kind: string): boolean {
  const own = ownNamespaces(cluster).get(namespace);
  if (!namespace || !own || payloadNamespace(namespace) || /^(?:default$|kube-|openshift-)/.test(namespace))
    return false;

  // A repeat lacks the parts that were not rendered.
  if (cluster.isRepeat || (!isInstall(cluster) && !inhabited(cluster).has(namespace))) return false;
  if (hasMaker(cluster, namespace) || hasWriter(cluster, namespace, kind)) return false;
  // A playbook or a script applies its files one by one, between its other tasks.
  const route = cluster.routes?.(own.file.source.path);
  return !route?.mergedBy && !route?.isOneStep;
}
