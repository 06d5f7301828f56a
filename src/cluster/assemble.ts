import { join } from 'node:path';
import type { ClusterInput } from '../input/cluster-input.ts';
import { CLUSTER_CONFIG } from '../input/install-directory.ts';
import type { ReadContext } from '../input/read-plan.ts';
import type { YamlDocument } from '../input/yaml/documents.ts';
import { readEmbedded } from '../input/yaml/embedded.ts';
import { admit } from '../schema/admission.ts';
import type { SchemaStore } from '../schema/schema-set.ts';
import type { Assumptions, Cluster } from './cluster.ts';
import { readInstallConfig } from './install-config.ts';
import { detectTarget, type Target } from './target.ts';

export interface LoadContext extends ReadContext {
  schemas: SchemaStore;
  /** Where the user has named a release. */
  target?: Target;
  assumptions: Assumptions;
  /** Applied to what has been read, before anything is made of it. */
  amend?(input: ClusterInput): ClusterInput;
  /** `--talos`, as it was given, and the absolute paths of `--talos-patch`. */
  talos: { version?: string; patches: readonly string[] };
}

function generatedInstallConfig({ root, layout, manifests }: ClusterInput): YamlDocument | undefined {
  const path = join(root, CLUSTER_CONFIG);
  const holder = layout === 'generated' ? manifests.find(({ file }) => file.source.path === path) : undefined;
  return holder && readEmbedded(holder, ['data', 'install-config'])[0];
}

/** Picks the release and its schemas, and fits what has been read to them. */
export function assembleCluster(input: ClusterInput, context: LoadContext): Cluster {
  const { manifests, installConfig, ...read } = input;
  const target = context.target ?? detectTarget(manifests);
  const { release } = target;
  const generated = generatedInstallConfig(input);
  const document = generated ?? installConfig;
  const schemas = context.schemas.forCluster(release, manifests, document?.value);
  return {
    ...read,
    target,
    release,
    schemas,
    resources: manifests.map((manifest) => ({ ...manifest, ...admit(manifest, schemas) })),
    installConfig: document && readInstallConfig(document, release, generated !== undefined),
    configCount: [installConfig, input.agentConfig].filter(Boolean).length,
    assumptions: context.assumptions,
  };
}
