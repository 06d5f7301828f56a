// What every rule is written with.
export { groupBy, sum } from '../core/collections.ts';
export type { Fix } from '../core/fix.ts';
export {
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
export { memoize, memoizeLast } from '../core/memoize.ts';
export { hasVariable, isTemplateText } from '../core/placeholders.ts';
export {
  isIn,
  KNOWN_RELEASES,
  keysIn,
  PRODUCTS,
  type Release,
  type ReleaseRange,
  titleOf,
  versionOf,
} from '../core/releases.ts';
export type { Severity } from '../core/result.ts';
export type { Effect, Example, Examples, Place, Problem, Reporter } from '../core/rule.ts';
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
export { closest, counted, describeType, listed, oneLine, quote, withArticle } from '../core/wording.ts';
export { type Cluster, hasUnreadParts, installConfigFields, type Resource } from '../model/cluster.ts';
export { type Details, Field, fieldAt, pluck, type Scope } from '../model/field.ts';
export { type Format, trailOf } from '../model/field-types.ts';
export type { Metadata } from '../model/metadata-fields.ts';
export { REFUSED_LATER, validationScope } from '../model/struct-fields.ts';
export type { FieldOf, Structs } from '../model/structs.ts';
export type { Trait } from '../model/traits.ts';
export { checkEach, whereKnown } from '../model/unknown.ts';
export {
  type Check,
  defineRule,
  type Family,
  formats,
  on,
  onCluster,
  onFault,
  onKind,
  onMetadata,
  onSuppression,
  type Rule,
} from './define.ts';
export {
  API_SERVER,
  CEL_RELEASES,
  FIELD_IS_DROPPED,
  INSTALLER_CRASHES,
  INSTALLER_REFUSES,
  installerRefuses,
  NEVER_CREATED,
  NO_NODE_YET,
  NO_SUCH_KIND,
  NOTHING_LOADS,
  RENDER_DIES,
  SERVER_REFUSES,
  stalls,
  stopsBootstrap,
  validationOf,
} from './effects.ts';
export {
  atLeastOne,
  atMostItems,
  atMostOne,
  exactlyOne,
  forbidAll,
  isSet,
  needAll,
  pick,
  relatedTo,
  repeatsAmong,
  unique,
  uniqueBy,
  wildcardAlone,
} from './lists.ts';
