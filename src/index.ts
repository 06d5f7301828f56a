export { check } from './engine/check.ts';
export type { CheckOptions } from './engine/options.ts';
export type {
  CheckResult,
  ClusterSummary,
  Excerpt,
  Finding,
  Location,
  Outcome,
  RelatedLocation,
  Severity,
  Summary,
} from './engine/result.ts';
export {
  type DirectoryEntry,
  diskFileSystem,
  type EntryType,
  type FileSystem,
  memoryFileSystem,
} from './input/file-system.ts';
export { UsageError } from './support/errors.ts';
