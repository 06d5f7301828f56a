import type { Rule } from '../../src/core/rule.ts';
import { malformed } from './malformed.ts';
import { unknownRule } from './unknown-rule.ts';
import { unused } from './unused.ts';

export { malformed, unknownRule, unused };

export const rules: readonly Rule[] = [malformed, unknownRule, unused];
