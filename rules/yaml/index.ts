import type { Rule } from '../../src/core/rule.ts';
import { repeatedKey } from './repeated-key.ts';
import { syntax } from './syntax.ts';
import { unreadable } from './unreadable.ts';

export const rules: readonly Rule[] = [syntax, unreadable, repeatedKey];
