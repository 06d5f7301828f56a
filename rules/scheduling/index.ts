import type { Rule } from '../rule.ts';
import { noWorkers } from './no-workers.ts';

export const rules: readonly Rule[] = [noWorkers];
