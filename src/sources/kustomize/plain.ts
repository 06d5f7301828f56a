// Most kustomizations only list resources, patch a few fields and set a namespace.
// Where kustomize's output is certain, it need not run.
import { resolve } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import { type Json, type JsonObject, listAt, objectAt, stringAt, valueAt } from '../../core/json.ts';
import { isWithin } from '../../core/paths.ts';
import { type Manifest, withValue } from '../../syntax/manifests.ts';
import type { Kustomization } from './kustomization.ts';
import { isCustom } from './merge-keys.ts';
import { afterPatchesOf } from './plain-patches.ts';
import type { Reference } from './references.ts';
import type { Sources } from './sources.ts';
import { isUsualName, unchangedObjectsOf, withEntry } from './unchanged.ts';

const LISTS = ['resources', 'bases', 'components'];

const resourcesIn = ({ references }: Kustomization): Reference[] =>
  references.filter(({ role }) => role === 'resource');

function isPlain(owner: Kustomization): boolean {
  const {
    document: { value },
    file,
    references,
    isComponent,
  } = owner;
  const fits = ([key, item]: [string, Json]): boolean => {
    if (key === 'apiVersion') return item === `kustomize.config.k8s.io/${isComponent ? 'v1alpha1' : 'v1beta1'}`;
    if (key === 'kind') return isComponent || item === 'Kustomization';
    return key === 'namespace' ? isUsualName(item) : (key === 'patches' || LISTS.includes(key)) && Array.isArray(item);
  };
  return (
    Object.entries(objectAt(value) ?? {}).every(fits) &&
    file.documents.every(({ repeatedKeys }, index) => index === 0 && repeatedKeys.length === 0) &&
    references.length > 0 &&
    resourcesIn(owner).length === LISTS.flatMap((list) => listAt(value, list)).length &&
    references.every(({ from, written, target }) => /^[\w./-]+$/.test(written) && resolve(from, written) === target)
  );
}

const kindsOf = (table: Readonly<Record<string, string>>): ReadonlySet<string> =>
  new Set(Object.entries(table).flatMap(([version, kinds]) => kinds.split(' ').map((kind) => `${version}/${kind}`)));

const CLUSTER_WIDE = kindsOf({
  v1: 'Namespace PersistentVolume',
  'rbac.authorization.k8s.io/v1': 'ClusterRole ClusterRoleBinding',
  'apiextensions.k8s.io/v1': 'CustomResourceDefinition',
  'storage.k8s.io/v1': 'StorageClass',
  'scheduling.k8s.io/v1': 'PriorityClass',
});

const NAMESPACED = kindsOf({
  v1: 'ConfigMap Secret Service ServiceAccount PersistentVolumeClaim Pod Endpoints ResourceQuota LimitRange',
  'apps/v1': 'Deployment StatefulSet DaemonSet',
  'batch/v1': 'Job CronJob',
  'policy/v1': 'PodDisruptionBudget',
  'rbac.authorization.k8s.io/v1': 'Role RoleBinding',
  'networking.k8s.io/v1': 'Ingress NetworkPolicy',
});

/** kustomize takes every custom kind as namespaced. Which built-in ones it knows depends on its version. */
const isNamespaced = (object: Manifest): boolean => NAMESPACED.has(object.versionKind) || isCustom(object);

const subjectsOf = ({ value }: Manifest): readonly Json[] => listAt(value, 'subjects');

function inNamespace(object: Manifest, namespace: string): Manifest | undefined {
  const { value, kind, versionKind } = object;
  const set = (key: string): JsonObject => ({
    ...value,
    metadata: withEntry(objectAt(value, 'metadata'), key, namespace),
  });
  // The namespace is written into these too.
  if (subjectsOf(object).some((subject) => stringAt(subject, 'name') === 'default')) return undefined;
  if (valueAt(value, 'spec', 'conversion') !== undefined) return undefined;
  if (kind === 'Namespace') return versionKind === 'v1/Namespace' ? withValue(object, set('name')) : undefined;
  if (CLUSTER_WIDE.has(versionKind)) return object;
  return isNamespaced(object) ? withValue(object, set('namespace')) : undefined;
}

/** A subject follows the ServiceAccount of its name into that one's namespace. */
function maySubjectMove(objects: readonly Manifest[]): boolean {
  const accounts = groupBy(
    objects.filter(({ kind }) => kind === 'ServiceAccount'),
    ({ name }) => name,
  );
  return objects
    .flatMap(subjectsOf)
    .some((subject) =>
      accounts.get(stringAt(subject, 'name'))?.some(({ namespace }) => namespace !== stringAt(subject, 'namespace')),
    );
}

const identityOf = (object: Manifest): string =>
  `${object.versionKind} ${object.name} ${isNamespaced(object) ? (object.namespace ?? 'default') : ''}`;

/** api/internal/builtins/SortOrderTransformer.go. Webhook configurations, which come last, are never plain. */
const FIRST_KINDS = `Namespace ResourceQuota StorageClass CustomResourceDefinition ServiceAccount PodSecurityPolicy Role
  ClusterRole RoleBinding ClusterRoleBinding ConfigMap Secret Endpoints Service LimitRange PriorityClass
  PersistentVolume PersistentVolumeClaim Deployment StatefulSet CronJob PodDisruptionBudget`.split(/\s+/);

function inOutputOrder(objects: readonly Manifest[]): Manifest[] {
  const ranked = objects.map((object) => {
    const { group, version, kind, namespace = '~X', name } = object;
    const rank = FIRST_KINDS.includes(kind) ? FIRST_KINDS.indexOf(kind) : FIRST_KINDS.length;
    return { object, rank, key: `${group || '~G'}_${version}_${kind} ${namespace}|${name}` };
  });
  return ranked.sort((a, b) => a.rank - b.rank || (a.key < b.key ? -1 : 1)).map(({ object }) => object);
}

/** What kustomize would write for a build that was vetted, each object with its file. Undefined where in any doubt. */
export function plainOutputOf(sources: Sources): Manifest[] | undefined {
  const { build, files } = sources;
  if (!build.kustomizations.every(isPlain)) return undefined;
  const byFolder = new Map(build.kustomizations.map((one) => [one.folder, one]));
  const seen = new Set<string>();

  /** A component acts on what its user has gathered. */
  function gather(
    owner: Kustomization,
    earlier: readonly Manifest[],
    above: readonly string[],
  ): Manifest[] | undefined {
    // kustomize takes a base that holds its user for a cycle.
    if (above.some((folder) => isWithin(owner.folder, folder))) return undefined;
    const { folder, document } = owner;
    let objects = [...earlier];
    for (const { path, target } of resourcesIn(owner)) {
      const [inner, file, isComponent] = [byFolder.get(target), files.get(target), path[0] === 'components'];
      // Bases that are used twice multiply, and nearly always clash.
      if (seen.has(target) || isComponent !== (inner?.isComponent ?? false)) return undefined;
      seen.add(target);
      const added = inner
        ? gather(inner, isComponent ? objects : [], [...above, folder])
        : file && unchangedObjectsOf(file);
      if (!added) return undefined;
      if (isComponent) objects = [];
      for (const object of added) objects.push(object);
    }
    const namespace = stringAt(document.value, 'namespace');
    const patched = afterPatchesOf(owner, objects, sources);
    const moved = namespace ? patched?.flatMap((object) => inNamespace(object, namespace) ?? []) : patched;
    return moved?.length === objects.length ? moved : undefined;
  }

  const objects = gather(build.root, [], []);
  if (!objects || new Set(objects.map(identityOf)).size < objects.length) return undefined;
  const moves = build.kustomizations.some(({ document }) => stringAt(document.value, 'namespace'));
  return moves && maySubjectMove(objects) ? undefined : inOutputOrder(objects);
}
