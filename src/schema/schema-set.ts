import { UsageError } from '../core/errors.ts';
import type { Json } from '../core/json.ts';
import { once } from '../core/memoize.ts';
import { embeddedKubernetesOf, type Release } from '../core/releases.ts';
import { listed } from '../core/wording.ts';
import { groupKindOf, type Manifest } from '../syntax/manifests.ts';
import type { ReadAhead } from '../syntax/read-ahead.ts';
import type { TypeName } from './builtin/format.ts';
import { type KubernetesTypes, kubernetesTypes } from './builtin/types.ts';
import { indexCrds, type KindDefinition } from './crds.ts';
import type { OpenApiSchema } from './custom/openapi.ts';
import { embeddedOpenShiftSchema } from './embedded-openshift.ts';
import { type ExactTier, exactTier } from './exact/exact-tier.ts';
import { featureSetsOf } from './exact/feature-set.ts';
import { createShelf } from './exact/shelf.ts';
import { pullCommandFor, titleOfTarget } from './exact/targets.ts';
import { treeCrds } from './tree-crds.ts';
import { readUserSchemas, type UserSchemas } from './user/user-schemas.ts';

export type GroupKind = Pick<Manifest, 'group' | 'kind'>;
export type KindVersion = Pick<Manifest, 'apiVersion' | 'group' | 'version' | 'kind'> & { namespace?: string };

export type SchemaTier = 'embedded' | 'exact' | 'user';

export interface BuiltinSchema {
  type: 'builtin';
  namespaced: boolean;
  struct: TypeName;
}

export interface CustomSchema {
  type: 'custom';
  tier: SchemaTier;
  namespaced: boolean;
  /** The server then drops `status` from a new object. */
  statusSubresource: boolean;
  /** The field that the scale subresource reads, such as `.spec.replicas`. */
  specReplicasPath?: string;
  /** Served from a Go type rather than a CRD, so it has its own rule for names, such as `app:latest` or `system:admins`. */
  aggregated?: boolean;
  openApi: OpenApiSchema;
}

export type KindSchema = BuiltinSchema | CustomSchema;

/** The schemas that one cluster is checked against. */
export interface SchemaSet {
  /** Where the release's own kinds come from. */
  tier: 'embedded' | 'exact';
  kubernetes: KubernetesTypes;
  /** Why schemas that should have been used were not, each as a sentence. */
  faults(): readonly string[];
  schemaOf(object: KindVersion): KindSchema | undefined;
  /** All the versions in which a kind that is not built in is served, where the cluster's own CRD or the release says. */
  servedVersions(kind: GroupKind): { tier: SchemaTier; versions: readonly string[] } | undefined;
  /** Whether the exact set has the kind, in this cluster's feature set. False proves nothing: operators add more. */
  releaseHasKind(kind: GroupKind): boolean;
}

/** The schemas of a whole run. */
export interface SchemaStore {
  /** The manifests and the install-config, as it is written, say which feature set is in use. */
  forCluster(release: Release, manifests: readonly Manifest[], installConfig?: Json): SchemaSet;
}

export interface SchemaSources {
  /** The files of the whole checked tree, asked for only when a cluster lacks a CRD of its own. */
  treeFiles(): Iterable<string>;
  files: ReadAhead;
  /** The absolute paths of `--schemas`. */
  userSchemas: readonly string[];
  requireExact: boolean;
  /** Where pulled schemas are kept. Default: under `$XDG_CACHE_HOME`. */
  cacheDirectory?: string;
  /** `--talos`, as it was given. */
  talosVersion?: string;
}

function refuseEmbedded({ target, faults }: ExactTier): never {
  if (!target)
    throw new UsageError(
      '--require-exact needs an OpenShift or Talos target: plain Kubernetes has only embedded schemas.',
    );
  const lines = [
    `The exact schemas of ${titleOfTarget(target)} are required, but not at hand.`,
    ...faults,
    `Run "${pullCommandFor(target)}", or give a saved set with --schemas.`,
  ];
  throw new UsageError(lines.join('\n'));
}

function setsOfOtherReleases({ sets }: UserSchemas, { target, applies }: ExactTier): string[] {
  const others = applies ? [] : [...new Set(sets.map(({ index }) => index.target))];
  if (others.length === 0 || others.some((other) => other === target)) return [];
  return [`The saved schemas of ${listed(others.map(titleOfTarget))} were not used, as the target is another release.`];
}

export function createSchemaStore(sources: SchemaSources): SchemaStore {
  const treeCrdOf = treeCrds(sources.files, sources.treeFiles);
  const user = readUserSchemas(sources.files, sources.userSchemas);
  const shelf = createShelf(user.sets, sources);
  return {
    forCluster(release, manifests, installConfig) {
      const kubernetes = kubernetesTypes(embeddedKubernetesOf(release));
      const featureSets = featureSetsOf(release, manifests, installConfig);
      const exact = exactTier(shelf, {
        release,
        manifests,
        installConfig,
        featureSets,
        talosVersion: sources.talosVersion,
      });
      if (sources.requireExact && !exact.applies) refuseEmbedded(exact);
      const ownCrds = once(() => indexCrds(manifests));
      const crdOf = (kind: GroupKind): KindDefinition | undefined =>
        ownCrds().get(groupKindOf(kind)) ?? user.crdOf(kind, featureSets);

      function releaseSchemaOf(object: KindVersion): CustomSchema | undefined {
        return (
          exact.schemaOf(object) ??
          (exact.servedVersions(object) ? undefined : embeddedOpenShiftSchema(object, release))
        );
      }

      function customSchemaOf(object: KindVersion): CustomSchema | undefined {
        const crd = crdOf(object);
        if (crd) return crd.versions.get(object.version);
        const described = user.descriptionOf(object);
        if (!described) return treeCrdOf(object)?.versions.get(object.version) ?? releaseSchemaOf(object);
        // Where nothing gives the scope, the object is taken at its word.
        const namespaced =
          described.namespaced ?? releaseSchemaOf(object)?.namespaced ?? object.namespace !== undefined;
        return { ...described.schema(), namespaced };
      }

      return {
        tier: exact.applies ? 'exact' : 'embedded',
        kubernetes,
        faults: () => [...exact.faults, ...user.faults, ...setsOfOtherReleases(user, exact)],
        schemaOf(object) {
          const builtin = kubernetes.kind(object.apiVersion, object.kind);
          return builtin
            ? { type: 'builtin', namespaced: builtin.namespaced, struct: builtin.type }
            : customSchemaOf(object);
        },
        servedVersions(kind) {
          const crd = crdOf(kind);
          if (crd) return { tier: 'user', versions: [...crd.versions.keys()] };
          const versions = exact.servedVersions(kind);
          return versions && { tier: 'exact', versions };
        },
        releaseHasKind: exact.hasKind,
      };
    },
  };
}
