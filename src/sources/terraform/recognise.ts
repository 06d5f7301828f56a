// Every check loads this file and calls it for each folder, so it goes by names wherever it can.
import { basename } from 'node:path';
import type { FileSystem } from '../../core/file-system.ts';
import { decodeSource } from '../../core/source-file.ts';

export const LOCK_FILE = '.terraform.lock.hcl';

/** The landing zone's own file, which has nothing to do with Terraform's `override.tf.json`. */
export const OVERRIDE_FILE = 'override.json';

/** Terraform passes over hidden files, such as an editor's backups. */
export const isConfiguration = (path: string): boolean => /\.tf(?:\.json)?$/.test(path) && basename(path)[0] !== '.';

export const isVariableFile = (path: string): boolean => /\.tfvars(?:\.json)?$/.test(path);

export const mayBeTerraform = (name: string): boolean => /\.(?:tf|tfvars|json|hcl)$/.test(name);

function holdsAll(files: FileSystem, path: string, ...signs: readonly RegExp[]): boolean {
  try {
    const { text } = decodeSource(path, files.read(path));
    return signs.every((sign) => sign.test(text));
  } catch {
    // The reader of manifests takes the file, and says why it cannot be read.
    return false;
  }
}

/**
 * Those of the files in one folder that make up a Terraform module or plan. `named` is the one that the user asked
 * for, if any. Paths are absolute.
 */
export function terraformFilesAmong(files: FileSystem, paths: readonly string[], named?: string): string[] {
  const isModule = paths.some(isConfiguration);
  return paths.filter((path) => {
    if (isConfiguration(path) || isVariableFile(path) || path.endsWith(LOCK_FILE)) return true;
    if (!path.endsWith('.json')) return false;
    const name = basename(path);
    if (name === OVERRIDE_FILE) return holdsAll(files, path, /"(?:wait_till|kube_type|workers_per_subnet)"\s*:/);
    const mayBePlan = isModule || path === named || /plan|state|terraform|tofu|^tf/i.test(name);
    return (
      mayBePlan &&
      holdsAll(files, path, /"format_version"\s*:/, /"(?:terraform_version|resource_changes|planned_values)"\s*:/)
    );
  });
}
