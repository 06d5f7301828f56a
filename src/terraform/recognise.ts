import type { FileSystem } from '../input/file-system.ts';

/** Those of the files in one folder that make up a Terraform module or plan. Paths are absolute. */
export function terraformFilesAmong(_files: FileSystem, _paths: readonly string[]): string[] {
  return [];
}
