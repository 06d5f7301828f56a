import type { Layout } from '../input/discover.ts';
import type { DirectoryEntry } from '../input/file-system.ts';
import type { InputFile } from '../input/input-file.ts';
import type { Manifest } from '../input/manifests.ts';
import type { YamlDocument } from '../input/yaml/documents.ts';
import type { Admission } from '../schema/admission.ts';
import type { SchemaSet } from '../schema/schema-set.ts';
import type { InstallConfig } from './install-config.ts';
import type { Release } from './release.ts';
import type { Target } from './target.ts';

/** An object as it is written, together with what its schema makes of it. */
export interface Resource extends Manifest, Admission {}

/** What the user has told us about the world outside the files. */
export interface Assumptions {
  /** What a container can download, in bits a second. */
  bandwidth?: number;
  /** Whether workers are added by hand, where the user has said. */
  userProvisioned?: boolean;
}

/**
 * All that a rule sees. Anything derived from it, such as its pods or nodes, is a memoized function of the cluster
 * in a file of its own in this folder.
 */
export interface Cluster {
  /** Absolute. */
  root: string;
  layout: Layout;
  release: Release;
  target: Target;
  /** Every file that was read, the install-config included. */
  files: readonly InputFile[];
  /** Those of `files` that are meant to hold objects. */
  manifestFiles: readonly InputFile[];
  /** For an install, all that lies in it, named from `root`. */
  entries: readonly DirectoryEntry[];
  resources: readonly Resource[];
  installConfig?: InstallConfig;
  agentConfig?: YamlDocument;
  schemas: SchemaSet;
  assumptions: Assumptions;
}

/** Whether bootstrap, rather than a person or a GitOps controller, will create these objects. */
export const isInstall = ({ layout }: Pick<Cluster, 'layout'>): boolean =>
  layout === 'generated' || layout === 'source' || layout === 'install-extras';

/** Whether something could not be read, so that the absence of an object proves nothing. */
export function hasUnreadParts({ files, installConfig }: Cluster): boolean {
  return (
    installConfig?.document.fault !== undefined ||
    files.some(({ unreadable, documents }) => unreadable || documents.some(({ fault }) => fault))
  );
}
