import type { Rule } from '../../src/core/rule.ts';
import { missingSecrets } from './missing-secrets.ts';
import { untrustedTokens } from './untrusted-tokens.ts';

export const rules: readonly Rule[] = [missingSecrets, untrustedTokens];
