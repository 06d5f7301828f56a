import type { Rule } from '../../src/rule-api/index.ts';
import { invalidPerformanceProfile } from './invalid-performance-profile.ts';
import { missingPriorityClass } from './missing-priority-class.ts';
import { missingServiceAccount } from './missing-service-account.ts';
import { noSccAdmits } from './no-scc-admits.ts';
import { podSecurityRefuses } from './pod-security-refuses.ts';
import { webhookBlocksBootstrap } from './webhook-blocks-bootstrap.ts';
import { webhookBlocksOwnBackend } from './webhook-blocks-own-backend.ts';

export const rules: readonly Rule[] = [
  invalidPerformanceProfile,
  missingPriorityClass,
  missingServiceAccount,
  noSccAdmits,
  podSecurityRefuses,
  webhookBlocksBootstrap,
  webhookBlocksOwnBackend,
];
