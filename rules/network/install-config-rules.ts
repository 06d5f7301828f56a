import type { Rule } from '../rule.ts';

export const installConfigRules: readonly Rule[] = [];
