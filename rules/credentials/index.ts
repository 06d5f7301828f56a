import type { Rule } from '../../src/rule-api/index.ts';
import { missingSecrets } from './missing-secrets.ts';
import { untrustedTokens } from './untrusted-tokens.ts';

export const rules: readonly Rule[] = [missingSecrets, untrustedTokens];
