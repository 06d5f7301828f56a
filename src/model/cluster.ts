import { memoize } from '../core/memoize.ts';
import type { Release } from '../core/releases.ts';
import type { Admission } from '../schema/admission.ts';
import type { SchemaSet } from '../schema/schema-set.ts';
import type { TalosModel } from '../sources/talos/model.ts';
import type { TerraformModel } from '../sources/terraform/model.ts';
import type { Manifest } from '../syntax/manifests.ts';
import type { YamlDocument } from '../syntax/yaml/documents.ts';
import type { ClusterInput } from './cluster-input.ts';
import type { InstallConfig } from './install-config/install-config.ts';
import type { Target } from './target.ts';

/** An object as it is written, together with what its schema makes of it. */
export interface Resource extends Manifest, Admission {}

/** What the user has told us about the world outside the files. */
export interface Assumptions {
  /** What a container can download, in bits a second. */
  bandwidth?: number;
  /** Whether workers are added by hand, where the user has said. */
  userProvisioned?: boolean;
  /** Replaces the estimated seconds of every slow start. */
  startSeconds?: number;
  /** What is created by other means: namespaces, Secrets as `namespace/name`, and kinds as `Kind.group`. */
  provided: Readonly<Record<'namespaces' | 'secrets' | 'crds', (name: string) => boolean>>;
  /** For the one rule that asks whether a certificate has expired. */
  today: Date;
}

/**
 * All that a rule sees. Anything derived from it, such as its pods or nodes, is a memoized function of the cluster
 * in a file of its own in this folder.
 */
export interface Cluster extends Omit<ClusterInput, 'manifests' | 'installConfig'> {
  release: Release;
  target: Target;
  resources: readonly Resource[];
  installConfig?: InstallConfig;
  talos?: TalosModel;
  terraform?: TerraformModel;
  /** How many things it has to check that are not Kubernetes objects, such as its install-config. */
  configCount: number;
  schemas: SchemaSet;
  assumptions: Assumptions;
}

/** Whether bootstrap, rather than a person or a GitOps controller, will create these objects. */
export const isInstall = ({ layout }: Pick<Cluster, 'layout'>): boolean =>
  layout === 'generated' || layout === 'source' || layout === 'install-extras';

/** A template that was passed over has no fault, and no tree either. */
const isUnread = (document: YamlDocument): boolean => document.value === null && !document.tree();

/** An object with a placeholder in its name may be the very one that seems to be missing. */
function hasUnknownName({ installConfig, resources }: Cluster): boolean {
  const declared = installConfig?.declared;
  return declared !== undefined && resources.some(({ name = '' }) => name.search(declared) >= 0);
}

/** Whether something could not be read, so that the absence of an object proves nothing. */
export const hasUnreadParts = memoize((cluster: Cluster): boolean => {
  const { manifestFiles, installConfig, agentConfig, rendering } = cluster;
  if (rendering?.complete === false || hasUnknownName(cluster)) return true;
  const documents = [installConfig?.document, agentConfig, ...manifestFiles.flatMap((file) => file.documents)];
  return (
    documents.some((document) => document && isUnread(document)) || manifestFiles.some(({ unreadable }) => unreadable)
  );
});
