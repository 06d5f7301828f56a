import { type Cacheable, memoize, memoizeLast } from '../core/memoize.ts';
import type { InstallTargetName } from '../core/options.ts';
import { hasPlaceholder } from '../core/placeholders.ts';
import type { Release } from '../core/releases.ts';
import type { Problem, Reporter } from '../core/rule.ts';
import type { Admission } from '../schema/kind-schema.ts';
import type { SchemaSet } from '../schema/schema-set.ts';
import type { YamlDocument } from '../syntax/yaml/documents.ts';
import type { ClusterInput } from './cluster-input.ts';
import type { ConfigFields } from './install-config/config-types.ts';
import { configFields } from './install-config/fields.ts';
import type { InstallConfig } from './install-config/install-config.ts';
import type { ReadableObject } from './readable-object.ts';
import type { Target } from './target.ts';

/** An object as it is written, together with what its schema makes of it. */
export interface Resource extends ReadableObject, Admission {
  /** What decoding says of the places where a variable stands. It has dropped or zeroed their values. */
  voidFaults?: Admission['faults'];
}

/** What the user has told us about the world outside the files. */
export interface Assumptions {
  /** What a container can download, in bits a second. */
  bandwidth?: number;
  /** Whether workers are added by hand, where the user has said. */
  userProvisioned?: boolean;
  installTarget?: InstallTargetName;
  /** Replaces the estimated seconds of every slow start. */
  startSeconds?: number;
  /** What is created by other means: namespaces, Secrets as `namespace/name`, and kinds as `Kind.group`. */
  provided: Readonly<Record<'namespaces' | 'secrets' | 'crds', (name: string) => boolean>>;
  /** For the one rule that asks whether a certificate has expired. */
  today: Date;
}

/**
 * All that a rule sees. Anything derived from it, such as its pods or nodes, is a memoized function of the cluster
 * in views/.
 */
export interface Cluster extends Omit<ClusterInput, 'manifests' | 'installConfig'>, Cacheable {
  release: Release;
  target: Target;
  resources: readonly Resource[];
  installConfig?: InstallConfig;
  schemas: SchemaSet;
  assumptions: Assumptions;
  /** Matches the placeholders that the user has declared. */
  placeholder?: RegExp;
  /** The same files on another release. For the engine. */
  asRelease(release: Release): Cluster;
  /** Takes what the running rule finds. The cluster's fields report here too. */
  report: Reporter;
  /** What has been reported. The engine takes it out after each check. */
  problems: Problem[];
}

const keptFieldsOf = memoizeLast((config: InstallConfig, report: Reporter) => configFields(config, report));

/** Undefined where there is no install-config. */
export const installConfigFields = memoize(
  ({ installConfig, report }: Cluster): ConfigFields | undefined =>
    installConfig && keptFieldsOf(installConfig, report),
);

/** A template that was passed over has no fault, and no tree either. */
const isUnread = (document: YamlDocument): boolean => document.value === null && !document.tree();

/** An object with a placeholder in its name may be the very one that seems to be missing. */
function hasUnknownName({ installConfig, placeholder, resources }: Cluster): boolean {
  return Boolean(installConfig && placeholder && resources.some(({ name }) => hasPlaceholder(name, placeholder)));
}

/** Whether something could not be read, so that the absence of an object proves nothing. */
export const hasUnreadParts = memoize((cluster: Cluster): boolean => {
  const { manifestFiles, installConfig, agentConfig, rendering } = cluster;
  if (rendering?.complete === false || cluster.isExcerpt || hasUnknownName(cluster)) return true;
  const documents = [installConfig?.document, agentConfig, ...manifestFiles.flatMap((file) => file.documents)];
  return (
    documents.some((document) => document && isUnread(document)) || manifestFiles.some(({ unreadable }) => unreadable)
  );
});
