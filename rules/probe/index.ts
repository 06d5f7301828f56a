import type { Rule } from '../rule.ts';
import { killsSlowStart } from './kills-slow-start.ts';

export const rules: readonly Rule[] = [killsSlowStart];
