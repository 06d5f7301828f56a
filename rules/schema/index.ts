import type { Rule } from '../../src/rule-api/index.ts';
import { celRule } from './cel-rule.ts';
import { constraint } from './constraint.ts';
import { duplicateEntry } from './duplicate-entry.ts';
import { enumeration } from './enum.ts';
import { nearestRelease } from './nearest-release.ts';
import { notAnObject } from './not-an-object.ts';
import { required } from './required.ts';
import { type } from './type.ts';
import { uncheckedKind } from './unchecked-kind.ts';
import { unevaluatedRule } from './unevaluated-rule.ts';
import { unknownField } from './unknown-field.ts';
import { unreadableRelease } from './unreadable-release.ts';
import { unservedVersion } from './unserved-version.ts';
import { unusableSchemas } from './unusable-schemas.ts';

export const rules: readonly Rule[] = [
  notAnObject,
  unservedVersion,
  type,
  required,
  enumeration,
  constraint,
  duplicateEntry,
  celRule,
  unknownField,
  unevaluatedRule,
  uncheckedKind,
  nearestRelease,
  unreadableRelease,
  unusableSchemas,
];
