// Plain values: JSON, collections and versions.
export { censusSentence } from '../core/census.ts';
export { groupBy, sum } from '../core/collections.ts';
export {
  EACH,
  formatPath,
  isObject,
  type Json,
  type JsonObject,
  listAt,
  numberAt,
  objectAt,
  own,
  type Path,
  parseJson,
  pathsThrough,
  stringAt,
  stringsAt,
  valueAt,
} from '../core/json.ts';
export { memoize, memoizeByValue, memoizeLast } from '../core/memoize.ts';
export { hasVariable, isTemplateText } from '../core/placeholders.ts';
export {
  isIn,
  KNOWN_RELEASES,
  keysIn,
  PRODUCTS,
  type Release,
  type ReleaseRange,
  readRelease,
  releasesAfter,
  titleOf,
  versionOf,
} from '../core/releases.ts';
export { firstLineOf, type SourceFile, type Subject, subjectAt } from '../core/source-file.ts';
export {
  type KubernetesVersion,
  kubernetesVersion,
  readKubernetesVersion,
  readTalosVersion,
  type TalosVersion,
  type VersionId,
  type VersionRange,
} from '../core/versions.ts';
