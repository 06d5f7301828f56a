export { check } from './engine/check.ts';
export type { CheckOptions } from './engine/options.ts';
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
} from './engine/result.ts';
export {
  type DirectoryEntry,
  diskFileSystem,
  type EntryType,
  type FileSystem,
  memoryFileSystem,
} from './input/file-system.ts';
export { NothingToCheck, UsageError } from './support/errors.ts';
