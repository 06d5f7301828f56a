import type { Rule } from '../rule.ts';
import { constraint } from './constraint.ts';
import { enumeration } from './enum.ts';
import { nearestRelease } from './nearest-release.ts';
import { notAnObject } from './not-an-object.ts';
import { required } from './required.ts';
import { type } from './type.ts';
import { uncheckedKind } from './unchecked-kind.ts';
import { unknownField } from './unknown-field.ts';

export const rules: readonly Rule[] = [
  notAnObject,
  type,
  required,
  enumeration,
  constraint,
  unknownField,
  uncheckedKind,
  nearestRelease,
];
