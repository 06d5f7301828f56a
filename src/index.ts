export { check } from './apps/check.ts';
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
