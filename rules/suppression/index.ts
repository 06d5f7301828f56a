import type { Rule } from '../../src/rule-api/index.ts';
import { malformed } from './malformed.ts';
import { unknownRule } from './unknown-rule.ts';
import { unused } from './unused.ts';

export const rules: readonly Rule[] = [malformed, unknownRule, unused];
