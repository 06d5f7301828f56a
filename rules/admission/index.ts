export { invalidPerformanceProfile } from './invalid-performance-profile.ts';
export { missingPriorityClass } from './missing-priority-class.ts';
export { missingServiceAccount } from './missing-service-account.ts';
export { noSccAdmits } from './no-scc-admits.ts';
export { podSecurityRefuses } from './pod-security-refuses.ts';
export { webhookBlocksBootstrap } from './webhook-blocks-bootstrap.ts';
export { webhookBlocksOwnBackend } from './webhook-blocks-own-backend.ts';
