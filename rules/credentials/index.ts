export { missingSecrets } from './missing-secrets.ts';
export { untrustedTokens } from './untrusted-tokens.ts';
