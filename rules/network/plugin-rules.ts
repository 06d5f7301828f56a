import type { Rule } from '../rule.ts';

export const pluginRules: readonly Rule[] = [];
