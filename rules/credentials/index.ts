import type { Rule } from '../rule.ts';
import { missingSecrets } from './missing-secrets.ts';

export const rules: readonly Rule[] = [missingSecrets];
