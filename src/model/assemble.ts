import { join } from 'node:path';
import { memoize, memoizeLast } from '../core/memoize.ts';
import { admit } from '../schema/admission.ts';
import type { SchemaSet, SchemaStore } from '../schema/schema-set.ts';
import type { ReadContext } from '../sources/manifests/read.ts';
import type { Manifest } from '../syntax/manifests.ts';
import type { YamlDocument } from '../syntax/yaml/documents.ts';
import { readEmbedded } from '../syntax/yaml/embedded.ts';
import type { Assumptions, Cluster, Resource } from './cluster.ts';
import type { ClusterInput } from './cluster-input.ts';
import { readInstallConfig } from './install-config/install-config.ts';
import { CLUSTER_CONFIG } from './install-directory.ts';
import { detectTarget, type Target } from './target.ts';

export interface LoadContext extends ReadContext {
  schemas: SchemaStore;
  /** Where the user has named a release. */
  target?: Target;
  assumptions: Assumptions;
  /** Applied to what has been read, before anything is made of it. */
  amend?(input: ClusterInput): ClusterInput;
  /** Matches the placeholders that the config declares. */
  placeholder?: RegExp;
  /** `--talos`, as it was given, and the absolute paths of `--talos-patch`. */
  talos: { version?: string; patches: readonly string[] };
}

// An editor meets the same install-config at each save of another file.
const installConfigOf = memoizeLast(readInstallConfig);
const copyIn = memoize((holder: Manifest) => readEmbedded(holder, ['data', 'install-config'])[0]);

function generatedInstallConfig({ root, layout, manifests }: ClusterInput): YamlDocument | undefined {
  if (layout !== 'generated') return undefined;
  const path = join(root, CLUSTER_CONFIG);
  const holder = manifests.find(({ file }) => file.source.path === path);
  return holder && copyIn(holder);
}

// Objects that are made for every file name each field: a spread with further fields is ten times slower in V8.
function resourceOf(manifest: Manifest, schemas: SchemaSet): Resource {
  const {
    apiVersion,
    group,
    version,
    kind,
    groupKind,
    versionKind,
    namespace,
    name,
    identity,
    value,
    file,
    document,
    locate,
    standing,
  } = manifest;
  const { schema, decoded, faults } = admit(manifest, schemas);
  return {
    apiVersion,
    group,
    version,
    kind,
    groupKind,
    versionKind,
    namespace,
    name,
    identity,
    value,
    file,
    document,
    locate,
    standing,
    schema,
    decoded,
    faults,
  };
}

/** Picks the release and its schemas, and fits what has been read to them. */
export function assembleCluster(input: ClusterInput, context: LoadContext): Cluster {
  const { root, layout, entries, files, manifestFiles, leftBehind, manifests, installConfig, agentConfig, rendering } =
    input;
  const target = context.target ?? detectTarget(manifests);
  const { release } = target;
  const generated = generatedInstallConfig(input);
  const document = generated ?? installConfig;
  const schemas = context.schemas.forCluster(release, manifests, document?.value);
  return {
    root,
    layout,
    entries,
    files,
    manifestFiles,
    leftBehind,
    agentConfig,
    rendering,
    target,
    release,
    schemas,
    resources: manifests.map((manifest) => resourceOf(manifest, schemas)),
    installConfig: document && installConfigOf(document, release, generated !== undefined, context.placeholder),
    configCount: [installConfig, agentConfig].filter(Boolean).length,
    assumptions: context.assumptions,
  };
}
