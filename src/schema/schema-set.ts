import { EMBEDDED_RELEASES, nearestIn, type Release } from '../cluster/release.ts';
import type { FileSystem } from '../input/file-system.ts';
import type { Json } from '../input/json.ts';
import type { Manifest } from '../input/manifests.ts';
import { once } from '../support/memoize.ts';
import type { TypeName } from './builtin/format.ts';
import { type KubernetesTypes, kubernetesTypes } from './builtin/types.ts';
import { indexCrds } from './crds.ts';
import type { OpenApiSchema } from './custom/openapi.ts';
import { embeddedOpenShiftSchema } from './embedded-openshift.ts';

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
  openApi: OpenApiSchema;
}

export type KindSchema = BuiltinSchema | CustomSchema;

/** The schemas that one cluster is checked against. */
export interface SchemaSet {
  /** Where the release's own kinds come from. */
  tier: 'embedded' | 'exact';
  kubernetes: KubernetesTypes;
  schemaOf(object: Pick<Manifest, 'apiVersion' | 'group' | 'version' | 'kind'>): KindSchema | undefined;
}

/** The schemas of a whole run. */
export interface SchemaStore {
  /** The manifests and the install-config, as it is written, say which feature set is in use. */
  forCluster(release: Release, manifests: readonly Manifest[], installConfig?: Json): SchemaSet;
}

export interface SchemaSources {
  /** Objects from the whole checked tree, asked for only when a cluster lacks a CRD of its own. */
  treeCrds(): Iterable<Manifest>;
  files: FileSystem;
  /** The absolute paths of `--schemas`. */
  userSchemas: readonly string[];
  requireExact: boolean;
  /** Where pulled schemas are kept. Default: under `$XDG_CACHE_HOME`. */
  cacheDirectory?: string;
  /** `--talos`, as it was given. */
  talosVersion?: string;
}

export function createSchemaStore(sources: SchemaSources): SchemaStore {
  const treeCrds = once(() => indexCrds(sources.treeCrds()));
  const embedded = new Map<string, CustomSchema | undefined>();
  return {
    forCluster(release, manifests) {
      const kubernetes = kubernetesTypes(nearestIn(release, EMBEDDED_RELEASES).kubernetes);
      const ownCrds = once(() => indexCrds(manifests));
      const schemaOf: SchemaSet['schemaOf'] = (object) => {
        const builtin = kubernetes.kind(object.apiVersion, object.kind);
        if (builtin) return { type: 'builtin', namespaced: builtin.namespaced, struct: builtin.type };
        const key = `${object.apiVersion}/${object.kind}`;
        const users = ownCrds().has(key) ? ownCrds().get(key) : treeCrds().get(key);
        if (users) return users;
        const releaseKey = `${release.minor} ${key}`;
        if (!embedded.has(releaseKey)) embedded.set(releaseKey, embeddedOpenShiftSchema(object, release));
        return embedded.get(releaseKey);
      };
      return { tier: 'embedded', kubernetes, schemaOf };
    },
  };
}
