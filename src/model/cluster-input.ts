import type { ClusterPlan } from '../sources/discovery/discover.ts';
import type { InputFile } from '../syntax/input-file.ts';
import type { Manifest } from '../syntax/manifests.ts';
import type { YamlDocument } from '../syntax/yaml/documents.ts';
import type { Rendering } from './rendering.ts';

/** What has been read for one cluster. */
export interface ClusterInput extends Pick<ClusterPlan, 'root' | 'layout' | 'entries'> {
  /** Every file that was read. */
  files: readonly InputFile[];
  /** Those of `files` that are meant to hold whole objects. One that yields none is counted as skipped. */
  manifestFiles: readonly InputFile[];
  /** Files among an install's manifests that the installer does not pick up. They are no part of `files`. */
  leftBehind?: readonly InputFile[];
  manifests: readonly Manifest[];
  installConfig?: YamlDocument;
  agentConfig?: YamlDocument;
  rendering?: Rendering;
}
