import { check as checkFiles } from './apps/check.ts';
import type { CheckOptions } from './core/options.ts';
import type { CheckResult } from './core/result.ts';

/**
 * Rejects with a UsageError where the options are wrong or there is nothing to check.
 * Its type is spelt out, so that the declarations do not lead to the rules' and to packages that users lack.
 */
export const check: (options?: CheckOptions) => Promise<CheckResult> = checkFiles;

export { NothingToCheck, UsageError } from './core/errors.ts';
export {
  type DirectoryEntry,
  diskFileSystem,
  type EntryType,
  memoryFileSystem,
} from './core/file-system.ts';
export type { CheckOptions } from './core/options.ts';
export type {
  CheckResult,
  ClusterSummary,
  Excerpt,
  FileChange,
  Finding,
  Location,
  OfferedFix,
  Outcome,
  RelatedLocation,
  Severity,
  Summary,
  TextEdit,
} from './core/result.ts';
export type { CachingFileSystem as FileSystem } from './syntax/input-file.ts';
